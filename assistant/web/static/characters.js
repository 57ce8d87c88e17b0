// The Characters view: a card for each sheet, with the forms that the game offers for it.
import { isGm } from "./box.js";
import { byId, capital, make, refill, setText } from "./dom.js";
import { Editor } from "./forms.js";
import { me, mineFirst, setMe, whenMeChanges } from "./me.js";
import { gauge, healthInWords } from "./table.js";

const editors = new Map(), cards = new Map();
const known = { sheets: [], offStage: [], forms: [] };
let waitingShown = 6; // the GM's own come first, and a book's list is long

class Card {
  constructor(name) {
    this.sheet = make("div", { class: "column" });
    this.mine = make("button", { click: () => setMe(me() === name ? "" : name) });
    this.actions = make("div", { class: "row" });
    this.forms = make("div", { class: "column" });
    this.editing = make("details", {}, make("summary", {}, `Edit ${name}`), this.forms);
    this.node = make("li", { class: "card" }, this.sheet, this.mine, this.actions, this.editing);
  }

  show(sheet) {
    refill(this.sheet, sheet, () => {
      const rows = sheet.rows.map(([heading, text]) => make("div", {}, make("dt", {}, heading), make("dd", {}, text)));
      const isKept = !(sheet.is_player || sheet.is_a_counter || isGm) && sheet.full_health > 0;
      return [
        make("div", { class: "heading" }, make("h3", {}, capital(sheet.name)), make("span", {}, healthInWords(sheet))),
        make("div", { class: "row" }, gauge(sheet)),
        rows.length ? make("dl", {}, rows) : isKept ? make("p", { class: "soft" }, "The GM keeps this sheet.") : "",
      ];
    });
    this.mine.hidden = isGm || !sheet.is_player;
    this.mine.setAttribute("aria-pressed", me() === sheet.name);
    setText(this.mine, `I play ${sheet.name}`);
    this.editing.hidden = !this.forms.children.length;
  }
}

// Moving a node takes its focus away, so only those out of place are moved.
function arrange(parent, nodes) {
  const focused = document.activeElement, wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, place) => parent.children[place] === node || parent.insertBefore(node, parent.children[place] ?? null));
  if (focused !== document.activeElement && focused.isConnected) focused.focus();
}

function keepOnly(kept, keys, create) {
  for (const key of kept.keys()) if (!keys.has(key)) kept.delete(key);
  for (const key of keys.keys()) if (!kept.has(key)) kept.set(key, create(key));
}

const sectionOf = (shortcut) => byId(shortcut.value).closest("section");

function showAll() {
  const shapeOf = (form) => JSON.stringify([form.key, form.title, form.fields.map(({ value, ...rest }) => rest)]);
  const offered = new Map(known.forms.map((form) => [shapeOf(form), form]));
  const sheets = new Map([...known.sheets, ...known.offStage].map((sheet) => [sheet.name, sheet]));
  keepOnly(editors, offered, (shape) => new Editor(offered.get(shape)));
  keepOnly(cards, sheets, (name) => new Card(name));

  const groups = ["new", "sheets", "options"].map((group) => byId(`forms-${group}`));
  const homes = new Map([...groups, ...[...cards.values()].flatMap((card) => [card.actions, card.forms])].map((home) => [home, []]));
  for (const [shape, form] of offered) {
    const card = cards.get(form.about);
    editors.get(shape).update(form);
    homes.get(card ? card[form.group === "actions" ? "actions" : "forms"] : byId(`forms-${form.group}`))?.push(editors.get(shape).node);
  }
  for (const [home, nodes] of homes) arrange(home, nodes);
  for (const group of groups) group.closest("section").hidden = !group.children.length;

  for (const [name, card] of cards) card.show(sheets.get(name));
  arrange(byId("cast"), mineFirst(known.sheets).map(({ name }) => cards.get(name).node));
  arrange(byId("off-stage"), known.offStage.slice(0, waitingShown).map(({ name }) => cards.get(name).node));
  byId("show-all").hidden = known.offStage.length <= waitingShown;
  setText(byId("show-all"), `Show all ${known.offStage.length}`);
  byId("off-stage").closest("section").hidden = !known.offStage.length;
  for (const shortcut of byId("shortcuts").children) shortcut.hidden = sectionOf(shortcut).hidden;
}

export function show({ table, off_stage: offStage, forms }) {
  if (!(table || offStage || forms)) return;
  Object.assign(known, { sheets: table?.sheets ?? known.sheets, offStage: offStage ?? known.offStage, forms: forms ?? known.forms });
  if (!byId("characters-tab").hidden) showAll();
}

byId("show-all").addEventListener("click", () => {
  const firstNew = waitingShown;
  waitingShown = Infinity;
  showAll();
  byId("off-stage").children[firstNew].querySelector("input, button").focus();
});
for (const shortcut of byId("shortcuts").children) {
  shortcut.addEventListener("click", () => {
    sectionOf(shortcut).scrollIntoView();
    sectionOf(shortcut).firstElementChild.focus({ preventScroll: true });
  });
}
whenMeChanges(showAll);
byId("shortcuts").hidden = !isGm;
byId("downloads").hidden = !isGm;
byId("no-downloads").hidden = isGm;
