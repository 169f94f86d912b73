// The last call, in type as large as its place allows, and the same news for a screen reader.

import { byId, h, render } from "../lib/dom.js";
import { isVoice } from "../voice/voice.js";
import { headline } from "./masthead.js";
import { Said } from "./said.js";
import { box, currentPrompt } from "./store.js";

/** Shares of the full size. A call too long for the last of them scrolls. */
const SIZES = [1, 0.88, 0.77, 0.68, 0.6];

const place = byId("call");
new ResizeObserver(fit).observe(place);

export function drawCall() {
  const text = box.state.call?.text ?? "";
  if (text !== place.textContent) {
    render(place, text);
    fit();
  }
  render(byId("spoken"), announcements());
}

function fit() {
  const overflows = () => place.scrollHeight > place.clientHeight + 1;
  for (const size of SIZES) {
    place.style.setProperty("--size", String(size));
    if (!overflows()) break;
  }
  if (overflows()) place.tabIndex = 0;
  else place.removeAttribute("tabindex");
}

/** A screen reader reads each part as it is added. What this phone says aloud is left out. */
function announcements() {
  const { call, remark, last } = box.state;
  const { id, text } = currentPrompt();
  const said = new Said(call);
  const question = said.rest(text);
  const parts = [
    [`last ${last?.revision}`, (last?.lines ?? []).map((line) => said.rest(line)).join(" ")],
    ["turn", said.rest(`${headline()}.`)],
    [call?.id, !isVoice() && call?.text],
    [id, question],
    [remark?.id, !isVoice() && remark?.text],
  ];
  return parts.map(([key, words]) => words && h("span.unseen", { key: `${key} ${words}` }, `${words} `));
}
