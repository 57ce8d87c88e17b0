// A tap as the player sees it: marked while it is on its way, and with a word by the finger if it fails.
import { tap } from "./box.js";
import { byId, setText, warn } from "./dom.js";
import { me, setMe } from "./me.js";

const SLOW_MS = 250;
const onTheirWay = new Set();

// A control may be rebuilt while its tap is on the way, so it is known by its data-key too.
export function markPending() {
  const controls = [...onTheirWay].map(({ control }) => control).filter(Boolean);
  for (const node of document.querySelectorAll("button")) {
    const isPending = controls.some((control) => control === node || (node.dataset.key && control.dataset.key === node.dataset.key));
    node.classList.toggle("pending", isPending);
  }
  setText(byId("sending"), [...onTheirWay].some(({ isSlow }) => isSlow) ? "Sending…" : "");
}

export async function send(action, { control, isPrivate } = {}) {
  const mine = { control }, timer = setTimeout(() => ((mine.isSlow = true), markPending()), SLOW_MS);
  onTheirWay.add(mine);
  markPending();
  try {
    const answer = await tap(action, { isPrivate, me: me() });
    if (answer.me) setMe(answer.me);
    if (answer.hadArrived) warn("That had already arrived, and counted once.");
    return answer;
  } finally {
    clearTimeout(timer);
    onTheirWay.delete(mine);
    markPending();
  }
}

// The box's answer, or nothing.
export const sendOrWarn = (action, options) => send(action, options).catch((error) => warn(error.message));
