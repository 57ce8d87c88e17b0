// Building the page. Strings only ever become text nodes, so a name can never be markup.
import { NoAnswer } from "./box.js";
import { isInView, noteAppearance, showByTheFinger } from "./finger.js";

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const make = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const draw = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// Rewriting the same words would make a braille display lose its place, and a live region repeat itself.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const shown = new WeakMap();

// Rebuilds a container only if its data has changed. Focus goes back to the same data-key, or else to the heading.
export function refill(container, data, build) {
  const signature = JSON.stringify(data);
  if (shown.get(container) === signature) return;
  shown.set(container, signature);
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...build(data));
  noteAppearance(container);
  if (!focused || focused.isConnected) return;
  const same = [...container.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused.dataset.key);
  (same ?? container.closest("section")?.querySelector("[tabindex='-1']"))?.focus({ preventScroll: true });
}

// Shows what came of some work: the sentence that it returns, or the one that it throws. True if it went well.
// If its own place is off the screen, it is shown by the finger too.
export async function report(node, work) {
  let wentWell = true;
  node.textContent = "";
  try {
    node.textContent = (await work()) ?? "";
  } catch (error) {
    [node.textContent, wentWell] = [error.message, false];
    node.toggleAttribute("data-until-connected", error instanceof NoAnswer);
  }
  node.classList.toggle("notice", !wentWell);
  if (node.textContent && !isInView(node)) showByTheFinger(byId("echo"), node.textContent);
  return wentWell;
}

export const warn = (text) => showByTheFinger(byId("refusal"), text);
