/** Lays out a table, live or replayed. It only presents its scene. */
import { useTitle } from "../navigation.js";
import { cardOf, Face } from "../parts/cards.js";
import { Tool } from "../parts/icon.js";
import { Brand } from "../parts/layout.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { recipesTitle } from "../words.js";
import { Centre, Offer } from "./centre.js";
import { Combos, Hand } from "./hand.js";
import { Announcements, Log } from "./log.js";
import { Seat } from "./seat.js";

/** @import { Advice, Choice, Deck, Markup, Opened, Sitter, Step, View } from "../types.js" */

/**
 * @typedef {object} Scene
 * @property {Deck} deck
 * @property {View} view
 * @property {Sitter[]} seats
 * @property {Advice | null} advice
 * @property {Step[]} log
 * @property {Step | null} [stage] somebody's play, held up for all to see
 * @property {import("./selection.js").Selection} selection
 * @property {Choice[]} [hinted] the choices that an open hint names
 * @property {(opened: Opened | null) => void} open
 * @property {(seat: number) => boolean} [mayReplace]
 * @property {(seat: number, wanted: boolean) => void} [standIn]
 */

/**
 * @param {{ scene: Scene, badge: string, tools: Markup, bar: Markup, lesson?: Markup,
 *   instead?: Markup }} props
 */
export function Board({ scene, badge, tools, bar, lesson, instead }) {
  const { deck, view, seats, selection, open } = scene;
  const [hovered, hover] = useState(/** @type {string | null} */ (null));
  useTitle(selection.decision ? `Your move · ${deck.name}` : deck.name);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const clear = (event) => event.key === "Escape" && selection.clear();
    addEventListener("keydown", clear);
    return () => removeEventListener("keydown", clear);
  }, []);

  const first = view.seat === null ? 0 : view.seat + 1;
  const others = seats.map((_, at) => (first + at) % seats.length).filter((at) => at !== view.seat);
  const crowd = others.length > 3 ? "crowded" : others.length > 1 ? "several" : "duel";
  const round = instead
    ? "Game over"
    : `Round ${view.round}${deck.rounds ? ` of ${deck.rounds}` : ""}`;
  const shown = [selection.spot?.name, hovered, view.discard.at(-1)].find((name) =>
    cardOf(deck, name ?? null),
  );
  /** @param {{ target: Element }} event */
  const follow = ({ target }) =>
    hover(target.closest("[data-card]")?.getAttribute("data-card") ?? hovered);

  return html`<div class="table">
    <header>
      <${Brand} />
      <h1>
        ${deck.name} ${badge && html`<span class="badge">${badge}</span>`}
        <small>${round} · ${deck.aim}</small>
      </h1>
      <${Tool} icon="book" label=${recipesTitle(deck)} onClick=${() => open({ sheet: "recipes" })} />
      <${Tool} icon="log" label="Log" class="tool log-tool" onClick=${() => open({ sheet: "log" })} />
      ${tools}
    </header>
    <main class="felt ${crowd} ${view.seat === null ? "handless" : ""}" onMouseOver=${follow}>
      ${
        instead ||
        html`<div class="field-of-play">
          <section class="opponents" aria-label="Players">
            ${others.map((seat) => html`<${Seat} key=${seat} scene=${scene} seat=${seat} />`)}
          </section>
          <${Centre} scene=${scene} />
          ${view.seat !== null && html`<${Seat} scene=${scene} seat=${view.seat} />`}
          <${Offer} scene=${scene} />
        </div>
        ${lesson}
        <${Combos} scene=${scene} />
        ${bar}
        ${view.seat !== null && html`<${Hand} key=${view.seat} scene=${scene} />`}`
      }
      <${Announcements} log=${scene.log} />
    </main>
    <aside aria-label="Card and log">
      <${Face} deck=${deck} name=${shown ?? null} />
      <${Log} log=${scene.log} />
    </aside>
  </div>`;
}
