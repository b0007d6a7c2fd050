/** Asking the coach, what it answers, and the host's switch for it. */
import { call } from "../api.js";
import { Icon, Tool } from "../parts/icon.js";
import { useAction } from "../parts/notices.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { percent } from "../words.js";
import { notationOf } from "./selection.js";

/** @import { Hint, Snapshot } from "../types.js" */

/** @typedef {ReturnType<typeof useHint>} Hinting */

const SLOW_MS = 4000;

/**
 * A hint lasts until the table changes, so it is never shown to the next player at this screen.
 * @param {Snapshot} snapshot @param {string | undefined} token the seat's
 */
export function useHint({ id, version, view, has_hints: isAllowed, lesson, decision }, token) {
  const moment = `${version} ${view.seat}`;
  const [last, setLast] = useState({ moment: "", hint: /** @type {Hint | null} */ (null) });
  const run = useAction();
  const close = () => setLast({ moment: "", hint: null });
  const ask = () =>
    run(async () => {
      setLast({ moment, hint: null });
      try {
        const hint = await call(`/api/tables/${id}/hint`, undefined, token);
        setLast((asked) => (asked.moment === moment ? { moment, hint } : asked));
      } catch (refusal) {
        close();
        throw refusal;
      }
    });
  const isOpen = last.moment === moment;
  const hint = isOpen && last.hint?.version === version ? last.hint : null;
  const named = decision?.choices.filter((each) => hint?.moves.includes(notationOf(each))) ?? [];
  return { isOffered: isAllowed && !lesson, isOpen, hint, named, toggle: isOpen ? close : ask };
}

/** @param {{ hinting: Hinting }} props */
export const HintButton = ({ hinting: { isOpen, toggle } }) =>
  html`<button class="button ask" aria-expanded=${isOpen} onClick=${toggle}>
    <${Icon} name="bulb" /><span>Hint</span>
  </button>`;

/** @param {{ hinting: Hinting, send: (moves: string[]) => void }} props */
export function HintNote({ hinting: { isOpen, hint, toggle }, send }) {
  /** @param {{ currentTarget: Element }} event */
  const close = ({ currentTarget }) => {
    /** @type {HTMLElement | null | undefined} */
    const opener = currentTarget.closest(".bar")?.querySelector(".ask");
    opener?.focus();
    toggle();
  };
  return html`<div class=${isOpen ? "hint" : "unseen"}>
    <p role="status">
      ${isOpen && (hint?.text ?? html`<${Thinking} />`)}
      ${hint && html`<small>Your chance of winning is about ${percent(hint.chance)}.</small>`}
    </p>
    ${hint && html`<button class="button" onClick=${() => send(hint.moves)}>Do it</button>`}
    ${isOpen && html`<${Tool} icon="close" label="Close the hint" onClick=${close} />`}
  </div>`;
}

/** The search is compiled after play can begin, so the earliest hints wait for it. */
function Thinking() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`Thinking…
    ${isSlow && html`<small>The first hint after installing can take half a minute.</small>`}`;
}

/** @param {{ path: string, isOn: boolean, host: string }} props the path of a table or a room */
export function HintSwitch({ path, isOn, host }) {
  const run = useAction();
  return html`<button class="button"
    onClick=${() => run(() => call(`${path}/hints`, { wanted: !isOn }, host))}>
    Turn hints ${isOn ? "off" : "on"}
  </button>`;
}
