/** The result, its chart, and what to do next. */
import { call } from "../api.js";
import { keysFor } from "../memory.js";
import { go, Link } from "../navigation.js";
import { playBot, quickest } from "../opening.js";
import { Chart, ticks } from "../parts/chart.js";
import { Avatar } from "../parts/layout.js";
import { useAction } from "../parts/notices.js";
import { html, useEffect, useRef } from "../vendor/preact.js";

/** @import { Place } from "../parts/chart.js" */
/** @import { Deck, Keys, Offers, Outcome, Snapshot } from "../types.js" */

/** @param {{ snapshot: Snapshot, outcome: Outcome, deck: Deck, keys: Keys }} props */
export function Ending({ snapshot, outcome, deck, keys }) {
  const { id, view, seats, winners, room } = snapshot;
  const run = useAction();
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  const rematch = async () => {
    const next = await call(`/api/tables/${id}/rematch`, {}, keys.tokens[0]);
    keysFor(next.id).set(keys);
    go(`/t/${next.id}`);
  };
  const playForReal = async () => {
    const { games } = /** @type {Offers} */ (await call("/api/games"));
    await playBot(deck.key, games.filter((game) => game.key === deck.key).flatMap(quickest));
  };
  const [label, again] = snapshot.is_guided
    ? ["Play a real game", playForReal]
    : [outcome.rematch ? "Join the rematch" : "Rematch", rematch];
  const ranking = [...seats.keys()].sort((a, b) => view.scores[b] - view.scores[a]);

  return html`<section class="ending">
    <h2 ref=${heading} tabindex="-1">${outcome.text}</h2>
    <div class="results">
      <ol class="ranking">
        ${ranking.map(
          (seat) =>
            html`<li class="line">
              <${Avatar} sitter=${seats[seat]} seat=${seat} /><bdi>${seats[seat].name}</bdi>
              ${winners.includes(seat) && html`<span class="badge">Winner</span>`}
              <b>${view.scores[seat]}</b>
            </li>`,
        )}
      </ol>
      <${Scores} rounds=${outcome.scores_by_round} target=${deck.target} />
    </div>
    ${room && keys.tokens.length > 0 && html`<p>If the host deals again, your new cards will appear by themselves.</p>`}
    ${snapshot.is_guided && html`<p>Next is a Quick game, in which you draw more cards each turn.</p>`}
    <div class="line wrap">
      ${
        !room &&
        keys.tokens.length > 0 &&
        html`<button class="button primary" onClick=${() => run(again)}>${label}</button>`
      }
      <${Link} to="/t/${id}/review?seat=${view.seat ?? 0}" class="button">Review<//>
      <${Link} to="/t/${id}/replay?seat=${view.seat ?? 0}" class="button">Replay<//>
      <a class="button" href="/api/tables/${id}/saved" download>Download the game</a>
      ${!room && html`<${Link} to="/" class="button">Front page<//>`}
    </div>
  </section>`;
}

/** @param {{ rounds: number[][], target: number | null }} props */
function Scores({ rounds, target }) {
  const last = rounds.length - 1;
  const most = Math.max(target ?? 1, ...rounds[last]);
  /** @param {Place} place */
  const draw = (place) =>
    rounds[last].map((score, seat) => {
      const [x, y] = place(last, score);
      return html`<g class="colour-${seat}">
        <polyline points=${rounds.map((scores, round) => place(round, scores[seat])).join(" ")} />
        <circle cx=${x} cy=${y} r="4" />
      </g>`;
    });
  return html`<${Chart} label="Each player's score after each of the ${last} rounds"
    first=${0} last=${last} most=${most} levels=${ticks(most)} draw=${draw} />`;
}
