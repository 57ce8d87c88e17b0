// The Set-up view: the live picture and the microphone's level. Nothing is fetched unless the view is open.
import { ask } from "./box.js";
import { byId, setText } from "./dom.js";
import { loadSets } from "./teach.js";

const FRAME_MS = 250, FINDINGS_MS = 1000, QUIETEST_DB = -60, PEAKS_KEPT = 15;
const frame = byId("frame"), peaks = [];
let isOpen = false, isWatching = false;

const sought = () => document.querySelector("[name=seek]:checked").value;
const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function whileOpen(work, ms) {
  while (isOpen) {
    if (!document.hidden && !byId("pause").checked) await work();
    await rest(ms);
  }
}

async function nextFrame() {
  if (byId("viewfinder").hidden) return;
  frame.src = `/api/camera/frame?of=${sought()}&at=${Date.now()}`;
  await frame.decode().catch(() => {});
}

async function nextFindings() {
  const { words, trouble } = await ask(`camera/findings?of=${sought()}`).catch((error) => ({ trouble: error.message }));
  byId("viewfinder").hidden = Boolean(trouble);
  setText(byId("findings"), words ?? trouble);
}

export async function setOpen(open) {
  if (open && !isOpen) loadSets();
  if (open && !isOpen && byId("pause").checked) nextFindings().then(nextFrame);
  isOpen = open;
  if (!open || isWatching) return;
  isWatching = true;
  await Promise.all([whileOpen(nextFrame, FRAME_MS), whileOpen(nextFindings, FINDINGS_MS)]);
  isWatching = false;
  if (isOpen) setOpen(true);
}

function levelInWords(peak) {
  if (peak > 0.97) return "Too loud. Move back, or turn the microphone down.";
  return peak > 0.05 ? "Good. The box can hear that." : "Quiet. Speak from your seat to test it.";
}

export function show({ level }) {
  if (level === undefined) return;
  byId("level").hidden = level === null;
  if (level === null) return setText(byId("level-words"), "The box has no microphone, or it is muted.");
  peaks.splice(0, peaks.push(level) - PEAKS_KEPT);
  byId("level").value = level && Math.max(0, 1 - (20 * Math.log10(level)) / QUIETEST_DB);
  setText(byId("level-words"), levelInWords(Math.max(...peaks)));
}
