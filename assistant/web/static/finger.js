// Where the finger is: double taps count once, and messages appear beside it.

const DOUBLE_TAP_MS = 400, JUST_APPEARED_MS = 300, LINGERING_MS = 3000, SLIP_PX = 8;
const LEAST_SHOWN_MS = 2500, SHOWN_MS = 6000, MS_A_LETTER = 50, GAP_PX = 10;
const CONTROLS = "button, a, summary";
const appeared = new WeakMap(), toasts = new Map();
let last = null, touched = null;

export function noteAppearance(container) {
  appeared.set(container, performance.now());
}

function hasJustAppeared(node) {
  return Boolean(node) && (performance.now() - (appeared.get(node) ?? -Infinity) < JUST_APPEARED_MS || hasJustAppeared(node.parentElement));
}

function isAnEcho({ clientX: x, clientY: y, timeStamp }, control) {
  if (!last || (control === last.control && "repeats" in control.dataset)) return false;
  const { left, right, top, bottom } = last.box, slip = last.control.isConnected ? 0 : SLIP_PX, since = timeStamp - last.at;
  const isThere = x >= left - slip && x <= right + slip && y >= top - slip && y <= bottom + slip;
  return isThere && (since < DOUBLE_TAP_MS || (since < LINGERING_MS && hasJustAppeared(control)));
}

addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS), isAFinger = event.detail > 0;
  if (control && isAFinger && isAnEcho(event, control)) return event.preventDefault(), event.stopImmediatePropagation();
  touched = (control ?? event.target).getBoundingClientRect();
  if (control && isAFinger) last = { control, box: touched, at: event.timeStamp };
  for (const [toast, { at }] of toasts) if (performance.now() - at > LEAST_SHOWN_MS) hide(toast);
}, { capture: true });

export function isInView(node) {
  const { top, bottom, height } = node.getBoundingClientRect();
  return height > 1 && top >= 0 && bottom <= innerHeight + 1;
}

export function hide(toast) {
  clearTimeout(toasts.get(toast)?.timer);
  toasts.delete(toast);
  toast.textContent = "";
}

// Just above what was last touched, where the hand doesn't cover it. It floats, so nothing shifts under the finger.
export function showByTheFinger(toast, text) {
  hide(toast);
  toast.textContent = text;
  const { height } = toast.getBoundingClientRect(), { top = 0, bottom = 0 } = touched ?? {};
  const wanted = top - height - GAP_PX >= 0 ? top - height - GAP_PX : bottom + GAP_PX;
  toast.style.top = `${Math.max(0, Math.min(wanted, innerHeight - height - GAP_PX))}px`;
  toasts.set(toast, { at: performance.now(), timer: setTimeout(hide, SHOWN_MS + text.length * MS_A_LETTER, toast) });
}
