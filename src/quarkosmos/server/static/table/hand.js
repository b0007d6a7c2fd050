/** The player's cards, each with what it is for, and the nearest combos above them. */
import { Face, recipeOf } from "../parts/cards.js";
import { html, useEffect } from "../vendor/preact.js";
import { hasCombos } from "../words.js";
import { useSliding } from "./motion.js";
import { zoneOf } from "./selection.js";

/** @import { Note } from "../types.js" */
/** @import { Scene } from "./board.js" */
/** @import { Spot } from "./selection.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const buttons = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  buttons.at((at + ARROWS[event.key]) % buttons.length)?.focus();
}

/** @param {{ scene: Scene, spot: Spot, note: Partial<Note> | undefined, isNew?: boolean }} props */
export function Card({ scene, spot, note, isNew }) {
  const { deck, selection, open } = scene;
  const { name, at = -1 } = spot;
  const inHand = spot.zone === "hand";
  const [best] = selection.waysOf(spot);
  const isPicked = selection.isPicked(spot) || (inHand && selection.spareAt === at);
  const isPaying = inHand && selection.paid.includes(at);
  const discard = inHand ? selection.discardOf(name) : undefined;
  const isSpare = discard && selection.way?.spare && !isPaying && !selection.isPicked(spot);
  const isOnly = discard && selection.decision?.choices.length === 1; // as in a guided game
  const classes = [
    "card",
    inHand && (best || isOnly) && "playable",
    discard && "discardable",
    isPicked && "picked",
    isPaying && "paying",
    isSpare && "spare",
    inHand && selection.paid.length > 0 && !(isPicked || isPaying || isSpare) && "aside",
  ];
  const [tone, tag] = isPaying
    ? ["paying", "Pays"]
    : inHand && best
      ? ["ready", best.points ? `Ready: +${best.points}` : note?.tag]
      : [note?.tone, note?.tag];
  const isHinted = scene.hinted?.some(
    (each) => each.name === name && zoneOf(deck, each) === spot.zone,
  );
  const flag = isHinted ? "Hint" : isNew && "New";
  /** @param {Event} event */
  const enlarge = (event) => {
    event.preventDefault();
    if (name) open({ sheet: "card", name });
  };
  return html`<button class=${classes.filter(Boolean).join(" ")} data-card=${name}
    data-place=${isPicked ? "picked" : undefined} aria-pressed=${isPicked}
    onClick=${() => selection.tap(spot)} onContextMenu=${enlarge}>
    <${Face} deck=${deck} name=${name} />
    <span class="unseen">${name}${inHand && best ? ", playable" : ""}:</span>
    <span class="tag ${tone ?? ""}"><span>${tag}</span></span>
    ${flag && html`<span class="flag ${isHinted ? "hinted" : ""}">${flag}</span>`}
  </button>`;
}

/** The cards that came with the latest draw. @param {Scene} scene */
function justDrawn({ log, view }) {
  const sinceOwnMove = log.slice(
    Math.max(0, log.map((step) => step.seat).lastIndexOf(view.seat ?? -1)),
  );
  return sinceOwnMove
    .flatMap((step) => step.events)
    .filter((event) => event.what === "draw" && event.seat === view.seat)
    .map((event) => event.card);
}

/** @param {{ scene: Scene }} props */
export function Hand({ scene }) {
  const { view, advice, selection } = scene;
  const list = useSliding(view.hand.join());
  const drawn = justDrawn(scene);
  const hasMove = Boolean(selection.decision);
  useEffect(() => {
    // The card that had the keyboard's focus has usually just left the hand.
    if (hasMove && document.activeElement === document.body) list.current?.focus();
  }, [hasMove]);

  const size = view.hand.length;
  const rows = size > 14 ? 3 : 2;
  const columns = Math.max(size > 4 ? 3 : 4, Math.ceil(size / rows));
  const shape = { "--count": size, "--rows": rows, "--columns": columns };
  const isNarrow = columns > 4 && rows === 2;
  return html`<section class="hand" aria-label="Your hand" data-place="hand" style=${shape}>
    <div class="cards ${isNarrow ? "narrow" : ""}" ref=${list} tabindex="-1" onKeyDown=${moveFocus}>
      ${view.hand.map((name, at) => {
        const copy = at - view.hand.indexOf(name);
        const isNew =
          view.hand.lastIndexOf(name) - at < drawn.filter((each) => each === name).length;
        return html`<${Card} key="${name} ${copy}" scene=${scene} isNew=${isNew && drawn.length < size}
          spot=${{ zone: "hand", name, at }} note=${advice?.cards.find((each) => each.name === name)} />`;
      })}
    </div>
  </section>`;
}

/** @param {{ scene: Scene }} props */
export function Combos({ scene: { deck, view, advice, selection } }) {
  if (view.seat === null || !hasCombos(deck)) return null;
  const notes = advice?.combos ?? [];
  // A combo that scores nothing is no goal, and so has no note, but it can still be played.
  const others = deck.recipes
    .filter(({ name, is_combo }) => is_combo && selection.waysOf({ zone: "combo", name }).length)
    .filter(({ name }) => !notes.some((note) => note.name === name))
    .map(({ name, effect }) => ({ name, tone: "ready", tag: effect }));
  return html`<section class="combos" aria-label="Nearest combos" onKeyDown=${moveFocus}>
    ${[...others, ...notes].map(({ name, tone, tag }) => {
      /** @type {Spot} */
      const spot = { zone: "combo", name };
      const [best] = selection.waysOf(spot);
      const state = `${best ? "playable" : ""} ${selection.isPicked(spot) ? "picked" : ""}`;
      return html`<button key=${name} class="combo ${tone} ${state}"
        aria-pressed=${selection.isPicked(spot)} onClick=${() => selection.tap(spot)}>
        <b>${name}</b>
        <span title=${recipeOf(deck, name)?.needs}>${best?.points ? `Ready: +${best.points}` : tag}</span>
      </button>`;
    })}
  </section>`;
}
