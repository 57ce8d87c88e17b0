// The Table view: answers, cubes, health, dice, and the box's buttons.
import { tap } from "./box.js";
import { byId, capital, draw, make, refill, report, setText } from "./dom.js";

const MARKS = { picked: "picked", out: "swapped out", in: "swapped in" };
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_SEGMENTS = 20;
let canListen = false;

const send = (action) => report(byId("refusal"), async () => void (await tap(action)));

function answerButton(label, place) {
  return make("button", { "data-key": label, click: () => send({ offer: `answer-${place}` }) }, capital(label));
}

function cubeTile({ name, mark, offer, picture }, place) {
  const attributes = {
    class: `cube ${mark}`,
    "data-key": place,
    "aria-disabled": offer ? null : "true",
    "aria-description": offer,
    click: () => offer && send({ offer: `cube-${place}` }),
  };
  const tile = make(
    "button",
    attributes,
    make("span", { class: "place" }, `${place + 1} `),
    picture && make("img", { src: `/api/cubes/picture?${new URLSearchParams(picture)}`, alt: "" }),
    make("span", { class: "name" }, name),
    mark && make("span", { class: "mark" }, ` ${MARKS[mark]}`),
  );
  return make("li", {}, tile);
}

export function gauge({ health, full_health: full }) {
  const segments = Math.min(Math.max(full, health), MOST_SEGMENTS);
  const filled = Math.ceil((health * segments) / Math.max(full, health, 1));
  const bars = Array.from({ length: segments }, (_, place) => make("i", { class: place < filled && "full" }));
  return make("span", { class: health * 3 <= full ? "gauge low" : "gauge", "aria-hidden": "true" }, bars);
}

export const healthInWords = (sheet) =>
  `${sheet.health} of ${sheet.full_health}${sheet.condition ? `, ${sheet.condition}` : ""}`;

function healthRow(sheet) {
  return make("li", {}, make("strong", {}, `${capital(sheet.name)} `), make("span", {}, healthInWords(sheet)), gauge(sheet));
}

function die(face, sides) {
  const pip = (spot) => draw("circle", { cx: 8.5 + 7.5 * (spot % 3), cy: 8.5 + 7.5 * Math.floor(spot / 3), r: 2.7 });
  const marks = sides === 6 ? PIPS[face].map(pip) : draw("text", { x: 16, y: 21 }, face);
  return draw("svg", { class: "die", viewBox: "0 0 32 32" }, draw("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 }), marks);
}

function throwRow({ who, throw: { count, total, faces, sides } }) {
  const dice = faces.map((face) => die(face, sides));
  return make(
    "li",
    {},
    make("strong", {}, `${capital(who) || "Roll"} `),
    make("span", {}, make("strong", {}, total), ` on ${count}d${sides}`),
    dice.length > 0 && make("span", { class: "faces", role: "img", "aria-label": faces.join(", ") }, dice),
  );
}

export function show({ table }) {
  if (!table) return;
  canListen = table.can_listen;
  byId("line-text").placeholder = table.examples[0] ?? "help";
  refill(byId("answers"), table.answers, (labels) => labels.map(answerButton));
  if (!table.cubes.length && byId("spell").contains(document.activeElement)) byId("now").querySelector("h2").focus();
  byId("spell").hidden = !table.cubes.length;
  byId("spell").classList.toggle("open", table.cubes.some((cube) => cube.offer));
  refill(byId("cubes"), table.cubes, (cubes) => cubes.map(cubeTile));
  refill(byId("sheets"), table.sheets, (sheets) =>
    sheets.length ? sheets.map(healthRow) : [make("li", {}, make("span", {}, "Nobody yet. ", make("a", { href: "#characters" }, "Make a character")))],
  );
  byId("initiative").hidden = !table.initiative;
  setText(byId("initiative"), table.initiative);
  byId("dice").hidden = !table.throws.length;
  refill(byId("throws"), table.throws, (throws) => throws.map(throwRow));
}

for (const button of byId("buttons").children) {
  button.addEventListener("click", async () => {
    const wentWell = await send({ button: button.value });
    if (wentWell && button.value === "talk" && !canListen) {
      byId("refusal").textContent = "The box has no microphone. Type instead.";
      byId("refusal").classList.add("notice");
    }
  });
}

byId("line").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = byId("line-text"), text = field.value;
  field.value = "";
  if (!(await send({ text })) && !field.value) field.value = text;
});
