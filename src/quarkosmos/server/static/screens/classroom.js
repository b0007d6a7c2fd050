/** The host's screen of a class: who waits, and how every table stands. */
import { call } from "../api.js";
import { keysFor } from "../memory.js";
import { Link } from "../navigation.js";
import { Pills, SEAT_COUNTS } from "../parts/forms.js";
import { Tool } from "../parts/icon.js";
import { Invite } from "../parts/invite.js";
import { Avatar } from "../parts/layout.js";
import { useAction } from "../parts/notices.js";
import { HintSwitch } from "../table/hint.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { counted } from "../words.js";

/** @import { Deck, Progress, Room, Sitter } from "../types.js" */

/** @typedef {{ room: Room, deck: Deck, host: string }} Hosting */

const USUAL_TABLE = 4;

/** @param {Sitter} sitter */
const playsInPerson = (sitter) => !sitter.bot && !sitter.stand_in;

/** @param {Progress} table @param {number} seat @param {string} host */
const standIn = (table, seat, host) =>
  call(`/api/tables/${table.id}/seats/${seat}/stand-in`, { wanted: true }, host);

/** @param {Hosting} props */
export function Classroom({ room, deck, host }) {
  const { id, tables, waiting } = room;
  const playing = tables.filter((table) => table.status !== "over");
  return html`<div class="columns classroom ${tables.length ? "" : "gathering"}">
    <${Invite} path="/r/${id}" code=${id} isLonely=${!waiting.length && !tables.length} />
    <div class="stack">
      ${
        tables.length > 0 &&
        html`<section class="panel">
          <div class="line wrap">
            <h2 aria-live="polite">
              ${
                playing.length
                  ? `${playing.length} of ${counted(tables.length, "table")} still playing`
                  : "Every table has finished"
              }
            </h2>
            ${playing.length > 0 && html`<${LastRound} room=${room} playing=${playing} host=${host} />`}
            <${HintSwitch} path="/api/rooms/${id}" isOn=${room.has_hints} host=${host} />
          </div>
        </section>`
      }
      ${
        (waiting.length > 0 || !playing.length) &&
        html`<${Seating} room=${room} isUnderWay=${playing.length > 0} host=${host} />`
      }
      <div class="class-tables">
        ${tables.map((table, index) => html`<${Standing} ...${{ table, index, room, deck, host }} />`)}
      </div>
    </div>
  </div>`;
}

/** @param {{ room: Room, isUnderWay: boolean, host: string }} props */
function Seating({ room: { id, tables, waiting }, isUnderWay, host }) {
  const [size, setSize] = useState(
    tables.length ? Math.max(...tables.map((table) => table.seats.length)) : USUAL_TABLE,
  );
  const run = useAction();
  /** @param {string} action @param {object} body */
  const send = (action, body) => run(() => call(`/api/rooms/${id}/${action}`, body, host));
  const label = isUnderWay
    ? `Seat ${counted(waiting.length, "latecomer")}`
    : tables.length
      ? "Mix the tables and play again"
      : "Seat everyone and start";
  return html`<section class="panel seating">
    ${!tables.length && html`<h2 aria-live="polite">${counted(waiting.length, "player")} waiting</h2>`}
    <div class="line wrap">
      <${Pills} legend="Players at a table" values=${SEAT_COUNTS} value=${size} choose=${setSize} />
      <button class="button primary" disabled=${!waiting.length && !tables.length}
        onClick=${() => send("seat", { size })}>${label}</button>
    </div>
    <ul class="pupils">
      ${waiting.map(
        (name) =>
          html`<li key=${name}><bdi>${name}</bdi>
            <${Tool} icon="close" label="Remove ${name}" onClick=${() => send("remove", { name })} />
          </li>`,
      )}
    </ul>
  </section>`;
}

/**
 * It cannot be undone, so it takes a second press. Nobody then waits for a pupil who is away.
 * @param {{ room: Room, playing: Progress[], host: string }} props
 */
function LastRound({ room, playing, host }) {
  const [isAsked, setAsked] = useState(false);
  const run = useAction();
  const end = async () => {
    await call(`/api/rooms/${room.id}/last-round`, {}, host);
    setAsked(false);
    for (const table of playing) {
      for (const [seat, sitter] of table.seats.entries()) {
        if (playsInPerson(sitter) && !sitter.present) await standIn(table, seat, host);
      }
    }
  };
  if (playing.every((table) => table.is_last_round)) {
    return html`<span class="badge">Ending after this round</span>`;
  }
  return html`<button class="button ${isAsked ? "primary" : ""}" onBlur=${() => setAsked(false)}
    onClick=${() => (isAsked ? run(end) : setAsked(true))}>
    ${isAsked ? "Press again to end them all" : "End all after this round"}
  </button>`;
}

/** @param {Hosting & { table: Progress, index: number }} props */
function Standing({ table, index, room, deck, host }) {
  const run = useAction();
  useEffect(() => keysFor(table.id).set({ host, tokens: [] }), [table.id]);
  const most = Math.max(deck.target ?? 1, ...table.scores);
  const isOver = table.status === "over";

  /** What the host can do about a pupil who holds up the table, or has left. */
  const remedy = (/** @type {Sitter} */ sitter, /** @type {number} */ seat) => {
    const { name, present } = sitter;
    const isAwaited = table.is_last_round && table.actor === seat;
    if (!isOver && playsInPerson(sitter) && (!present || isAwaited)) {
      return html`<button class="link" onClick=${() => run(() => standIn(table, seat, host))}>
        ${present ? `Use a bot for ${name}` : `${name} is away: use a bot`}
      </button>`;
    }
    if (present || !room.pupils.includes(name ?? "")) return null;
    const remove = () => call(`/api/rooms/${room.id}/remove`, { name }, host);
    return html`<button class="link" onClick=${() => run(remove)}>Remove ${name} from the class</button>`;
  };
  return html`<section class="panel standing">
    <h3>
      <${Link} to="/t/${table.id}">Table ${index + 1}<//>
      <small>${isOver ? "Finished" : `Round ${table.round}`}</small>
    </h3>
    ${table.seats.map(
      (sitter, seat) =>
        html`<div class="line colour-${seat} ${table.actor === seat ? "acting" : ""}">
          <${Avatar} sitter=${sitter} seat=${seat} />
          <bdi>${sitter.name}</bdi>
          ${table.winners.includes(seat) && html`<span class="badge">${table.winners.length > 1 ? "Tied" : "Won"}</span>`}
          <b>${table.scores[seat]}</b>
          <span class="meter" style=${{ width: `${(100 * table.scores[seat]) / most}%` }} />
        </div>`,
    )}
    ${table.seats.map(remedy)}
  </section>`;
}
