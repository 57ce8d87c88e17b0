// Pairing, and asking for the GM's view.
import { ask, isGm } from "./box.js";
import { byId, report } from "./dom.js";

const pair = byId("pair"), askGm = byId("ask-gm");

// Shows the gate that stands in this role's way, if any, and returns whether the way is open.
export function passes(role) {
  pair.hidden = role !== "stranger";
  askGm.hidden = !(isGm && role === "player");
  return pair.hidden && askGm.hidden;
}

const sendCode = (code) => report(pair.querySelector("[role=alert]"), async () => void (await ask("pair", { code })));

// The QR code's link carries the pairing code, which must not stay in the address bar.
export async function pairFromLink() {
  const [, code] = location.hash.match(/^#pair=(\d+)$/) ?? [];
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  await sendCode(code);
}

export function whenAdmitted(enter) {
  pair.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await sendCode(pair.elements.code.value)) enter();
  });
  askGm.addEventListener("submit", async (event) => {
    event.preventDefault();
    const number = 10 + Math.floor(Math.random() * 90), status = askGm.querySelector("[role=status]");
    if (status.textContent) return;
    status.textContent = `This phone is number ${number}. Press OK on the box, or tell it yes.`;
    const allowed = await report(askGm.querySelector("[role=alert]"), async () => void (await ask("gm", { number })));
    status.textContent = "";
    if (allowed) enter();
  });
}
