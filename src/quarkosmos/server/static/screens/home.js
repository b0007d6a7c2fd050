/** The front page. */
import { useAnswer } from "../api.js";
import { bookmarks, opponent, useSetting } from "../memory.js";
import { go, Link, useTitle } from "../navigation.js";
import { playBot } from "../opening.js";
import { faceAt, Picture } from "../parts/cards.js";
import { Pills, submitting } from "../parts/forms.js";
import { Brand } from "../parts/layout.js";
import { Learn } from "../parts/learning.js";
import { useAction } from "../parts/notices.js";
import { html, useState } from "../vendor/preact.js";
import { capitalised } from "../words.js";
import { Setup } from "./setup.js";

/** @import { Offer, Offers } from "../types.js" */
/** @import { Mode } from "./setup.js" */

const ROOM_CODE_LENGTH = 5;
const ROUNDS_A_MINUTE = 6;

/** @type {[Mode, string, string][]} */
const WAYS = [
  ["link", "Play with friends", "Each on their own device"],
  ["screen", "Share this screen", "Pass it round between turns"],
  ["bots", "Set up a game", "Up to 7 bots, and house rules"],
  ["class", "Host a class", "Many tables, one QR code"],
];

export function Home() {
  useTitle("");
  const offers = useAnswer("/api/games", (/** @type {Offers} */ answer) => answer.is_ready);
  const [mode, setMode] = useState(/** @type {Mode | null} */ (null));
  return html`<div class="page wide home">
    <header><${Brand} /><${CodeForm} /></header>
    <main>
      <h1>Card games of <em>the very small</em> and <em>the very large</em></h1>
      <${Bookmarks} />
      <div role="status">
        ${
          offers?.is_ready === false &&
          html`<p class="lead">Getting ready. The very first start takes about half a minute.</p>
          <progress aria-label="Getting ready" />`
        }
      </div>
      ${
        offers &&
        html`<${Opponent} bots=${offers.bots} />
        <fieldset class="games" disabled=${!offers.is_ready}>
          ${offers.games.map((game) => html`<${Game} game=${game} />`)}
        </fieldset>
        <fieldset class="ways" disabled=${!offers.is_ready}>
          ${WAYS.map(
            ([way, title, about]) =>
              html`<button class="panel way" onClick=${() => setMode(way)}>
                <b>${title}</b><span>${about}</span>
              </button>`,
          )}
        </fieldset>`
      }
      ${mode && html`<${Setup} mode=${mode} offers=${offers} onClose=${() => setMode(null)} />`}
    </main>
    <footer>
      ${offers?.games.map((game) => game.credit && `${game.credit} `)}
      <${Link} to="/docs">For programmers<//>
    </footer>
  </div>`;
}

/** @param {{ bots: string[] }} props */
function Opponent({ bots }) {
  const [level, choose] = useSetting(opponent);
  return html`<div class="opponent">
    <${Pills} legend="Opponent" values=${bots} value=${level} choose=${choose} label=${capitalised} />
  </div>`;
}

/** @param {{ game: Offer }} props */
function Game({ game }) {
  const run = useAction();
  return html`<section class="panel game" aria-label=${game.name}>
    <div class="fan">
      ${game.cover.map((card) => html`<${Picture} href=${faceAt(game.edition, card)} />`)}
    </div>
    <h2>${game.name}</h2>
    <p>${game.about}</p>
    <div class="lengths">
      ${!game.lengths.length && html`<button class="button primary" disabled>Play</button>`}
      ${game.lengths.map(
        ({ name, house_rules, rounds }) =>
          html`<button class="button ${house_rules.length ? "" : "primary"}"
            onClick=${() => run(() => playBot(game.key, house_rules))}>
            <b>Play ${name}</b>
            <small>about ${Math.round(rounds)} rounds · ${Math.ceil(rounds / ROUNDS_A_MINUTE)} min</small>
          </button>`,
      )}
    </div>
    ${game.has_guide && html`<${Learn} game=${game.key}>New to it? Learn in two minutes<//>`}
  </section>`;
}

function CodeForm() {
  const submit = submitting((form) => {
    const code = String(form.get("code")).replace(/\W/g, "").toUpperCase();
    if (code) go(`/${code.length === ROOM_CODE_LENGTH ? "r" : "t"}/${code}`);
  });
  return html`<form class="line enter-code" onSubmit=${submit}>
    <input name="code" required aria-label="Code of a table or a class" placeholder="Have a code?"
      maxlength="12" autocomplete="off" autocapitalize="characters" spellcheck=${false} />
    <button class="button">Join</button>
  </form>`;
}

function Bookmarks() {
  const open = bookmarks();
  if (!open.length) return null;
  return html`<nav class="bookmarks" aria-label="Games in play">
    Go on with:
    ${open.map(({ path, title }) => html`<${Link} to=${path} class="button">${title}<//>`)}
  </nav>`;
}
