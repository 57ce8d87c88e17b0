// The Table view: answers, cubes, health, dice, the box's buttons and the text box.
import { isGm } from "./box.js";
import { byId, capital, draw, make, refill, setText, warn } from "./dom.js";
import { me, mineFirst, whenMeChanges } from "./me.js";
import { sendOrWarn } from "./sending.js";

const MARKS = { picked: ["✓", "picked"], out: ["✕", "swapped out"], in: ["+", "swapped in"] };
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FACES = { [-3]: { [-1]: "−", 0: " ", 1: "+" }, [-2]: { 0: "T", 1: "H" } }; // Fate dice and coins
const MOST_SEGMENTS = 20;
const ruler = document.createElement("canvas").getContext("2d");
let canListen = false, sheets = [];

const offering = (offer, isPrivate) => (event) => sendOrWarn({ offer }, { control: event.currentTarget, isPrivate });

function showAnswers(container, { answers, on_offer: onOffer }, isPrivate) {
  const button = (label) => {
    const attributes = { type: "button", "data-key": `${container.id} ${label}`, "aria-current": label === onOffer && "true" };
    return make("button", { ...attributes, click: offering(`answer ${label}`, isPrivate) }, capital(label));
  };
  refill(container, [answers, onOffer], () => answers.map(button));
}

function widthInEms(word) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(word).width / 100;
}

function cubeTile({ name, mark, offer, on_offer: isOnOffer, picture }, place) {
  const attributes = {
    class: `cube ${mark}`,
    "data-key": `cube ${place}`,
    "aria-disabled": offer ? null : "true",
    "aria-current": isOnOffer && "true",
    "aria-description": offer,
    click: offer && offering(`cube ${place} ${offer}`),
  };
  const [sign, words] = MARKS[mark] ?? [];
  const tile = make(
    "button",
    attributes,
    make("span", { class: "place" }, `${place + 1} `),
    picture && make("img", { src: `/api/cubes/picture?${new URLSearchParams(picture)}`, alt: "" }),
    make("span", { class: "name" }, name),
    mark && make("span", { class: "mark" }, make("span", { "aria-hidden": "true" }, sign), make("span", { class: "words" }, ` ${words}`)),
  );
  tile.style.setProperty("--ems", Math.max(...name.split(" ").map(widthInEms))); // so that no word breaks
  return make("li", {}, tile);
}

export function gauge({ health, full_health: full }) {
  if (!full) return "";
  const segments = Math.min(Math.max(full, health), MOST_SEGMENTS);
  const filled = Math.ceil((health * segments) / Math.max(full, health, 1));
  const bars = Array.from({ length: segments }, (_, place) => make("i", { class: place < filled && "full" }));
  return make("span", { class: health * 3 <= full ? "gauge low" : "gauge", "aria-hidden": "true" }, bars);
}

export const healthInWords = ({ health, full_health: full, condition }) =>
  [full > 0 && `${health} of ${full}`, condition].filter(Boolean).join(", ");

function healthRow(sheet) {
  const name = `${capital(sheet.name)}${sheet.name === me() ? " (you)" : ""} `;
  return make("li", {}, make("strong", {}, name), make("span", {}, healthInWords(sheet)), gauge(sheet));
}

function die(face, sides) {
  const pip = (spot) => draw("circle", { cx: 8.5 + 7.5 * (spot % 3), cy: 8.5 + 7.5 * Math.floor(spot / 3), r: 2.7 });
  const marks = sides === 6 && PIPS[face] ? PIPS[face].map(pip) : draw("text", { x: 16, y: 21 }, FACES[sides]?.[face] ?? face);
  return draw("svg", { class: "die", viewBox: "0 0 32 32" }, draw("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 }), marks);
}

function throwRow({ who, dice: named, total, in_all: inAll, faces, sides }) {
  const dice = faces.map((face) => die(face, sides));
  return make(
    "li",
    {},
    make("strong", {}, `${capital(who) || "Roll"} `),
    make("span", {}, make("strong", {}, total), inAll ? " in all" : ` on ${named}`),
    dice.length > 0 && make("span", { class: "faces", role: "img", "aria-label": faces.join(", ") }, dice),
  );
}

function showSheets() {
  const nobody = make("li", {}, make("span", {}, "Nobody yet. ", make("a", { href: "#characters" }, "Make a character")));
  refill(byId("sheets"), [sheets, me()], () => (sheets.length ? mineFirst(sheets).map(healthRow) : [nobody]));
}

// Where a list has to scroll, what the buttons stand on is kept in sight. The page itself stays put.
function showWhatIsOnOffer(list) {
  const box = list.querySelector("[aria-current]")?.getBoundingClientRect(), frame = list.getBoundingClientRect();
  if (box && (box.top < frame.top || box.bottom > frame.bottom)) list.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
}

export function show({ table, gm }) {
  if (gm) showAnswers(byId("gm-answers"), gm, true);
  if (!table) return;
  [canListen, sheets] = [table.can_listen, table.sheets];
  byId("line-text").placeholder = isGm ? "Roll 2d6" : (table.examples[0] ?? "help");
  showAnswers(byId("answers"), table, false);
  if (!table.cubes.length && byId("spell").contains(document.activeElement)) byId("now").querySelector("h2").focus();
  byId("spell").hidden = !table.cubes.length;
  byId("table-tab").classList.toggle("with-cubes", table.cubes.length > 0);
  byId("table-tab").classList.toggle("asking", Boolean(table.waiting_for));
  refill(byId("cubes"), table.cubes, (cubes) => cubes.map(cubeTile));
  for (const id of ["cubes", "answers"]) showWhatIsOnOffer(byId(id));
  showSheets();
  byId("initiative").hidden = !table.initiative;
  setText(byId("initiative"), table.initiative);
  byId("dice").hidden = !table.throws.length;
  setText(byId("result"), table.result);
  refill(byId("throws"), table.throws, (throws) => throws.map(throwRow));
}

for (const control of byId("buttons").children) {
  control.addEventListener("click", async () => {
    const answer = await sendOrWarn({ button: control.value }, { control });
    if (answer && control.value === "talk" && !canListen) warn("The box has no microphone. Type instead.");
  });
}

byId("line").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = byId("line-text"), text = field.value, control = event.submitter;
  field.value = "";
  const answer = await sendOrWarn({ text }, { control, isPrivate: isGm && control?.id !== "aloud" });
  if (!answer && !field.value) field.value = text;
});

// On a phone the stage fills the screen between the header and the text box.
const measure = new ResizeObserver(() => {
  const tab = byId("table-tab");
  tab.style.setProperty("--above", `${tab.getBoundingClientRect().top + scrollY}px`);
  tab.style.setProperty("--below", `${byId("line").offsetHeight}px`);
});
for (const node of [document.querySelector("header"), byId("connection"), byId("line")]) measure.observe(node);

whenMeChanges(showSheets);
for (const node of document.querySelectorAll(".for-the-gm")) node.hidden = !isGm;
if (isGm) setText(byId("line-label"), "Behind the screen");
