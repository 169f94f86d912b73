// Follows the state of the table: by server-sent events, and by asking while they fail.

import { ApiError, get } from "./api.js";

/** @import { State } from "./types.js" */

const CHECK_MS = 1000;
/** The box sends a beat every ten seconds. */
const SILENCE_MS = 14000;
const REOPEN_MS = 5000;

/**
 * @param {(state: State) => void} onState
 * @param {(lastHeard: number | null) => void} onContact Told when the box was last heard, once it is out of reach.
 * @returns {() => Promise<void>} Asks for the state at once.
 */
export function follow(onState, onContact = () => {}) {
  /** @type {EventSource | undefined} */
  let stream;
  let [heardAt, openedAt, arrivals, isAsking] = [Date.now(), 0, 0, false];

  /** @param {State} [state] */
  function hear(state) {
    heardAt = Date.now();
    onContact(null);
    if (!state) return;
    arrivals++;
    onState(state);
  }

  function open() {
    stream?.close();
    openedAt = Date.now();
    stream = new EventSource("/api/events");
    stream.onmessage = (event) => hear(JSON.parse(event.data));
    stream.addEventListener("beat", () => hear());
    stream.onerror = () => {
      stream?.close();
      check();
    };
  }

  async function ask() {
    const before = arrivals;
    try {
      const state = await get("/api/state");
      // What the stream brought meanwhile may be newer.
      hear(arrivals === before ? state : undefined);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (arrivals === before) onContact(heardAt);
    }
  }

  async function check() {
    if (document.hidden) return;
    const isSilent = Date.now() - heardAt > SILENCE_MS;
    if (stream?.readyState === EventSource.OPEN && !isSilent) return;
    if (isSilent) onContact(heardAt);
    if (Date.now() - openedAt > REOPEN_MS) open();
    if (isAsking) return;
    isAsking = true;
    await ask().finally(() => (isAsking = false));
  }

  // A phone that slept can hold a dead stream that raises no error. A hidden page gives its stream back.
  function wake() {
    if (document.hidden) return stream?.close();
    if (Date.now() - heardAt > SILENCE_MS) onContact(heardAt);
    open();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", () => (stream?.close(), check()));
  setInterval(check, CHECK_MS);
  open();
  return ask;
}
