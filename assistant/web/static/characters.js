// The Characters view: sheets to read, and the forms that the game offers.
import { isGm, tap } from "./box.js";
import { byId, capital, make, refill, report } from "./dom.js";
import { gauge, healthInWords } from "./table.js";

const editors = new Map();
let ids = 0;

function sheetCard(sheet) {
  const rows = sheet.rows.map(([heading, text]) => make("div", {}, make("dt", {}, heading), make("dd", {}, text)));
  return make(
    "li",
    { class: "card" },
    make("div", { class: "heading" }, make("h3", {}, capital(sheet.name)), make("span", {}, healthInWords(sheet))),
    make("div", { class: "row" }, gauge(sheet)),
    rows.length ? make("dl", {}, rows) : make("p", { class: "soft" }, "The GM keeps this sheet."),
  );
}

const read = (input) => (input.type === "checkbox" ? input.checked : input.type === "number" ? input.valueAsNumber : input.value);
const write = (input, value) => (input[input.type === "checkbox" ? "checked" : "value"] = value);

function control({ slot, label, kind, options, hint }) {
  const hintId = `hint-${++ids}`, shared = { name: slot, "aria-describedby": hint ? hintId : null };
  const input = {
    text: () => make("input", { ...shared, maxlength: 500, autocomplete: "off" }),
    number: () => make("input", { ...shared, type: "number", required: true }),
    toggle: () => make("input", { ...shared, type: "checkbox" }),
    choice: () => make("select", shared, options.map((option) => make("option", { value: option }, option || "none"))),
  }[kind]();
  const labelled = kind === "toggle" ? make("label", { class: "tick" }, input, label) : make("label", {}, label, input);
  return { input, node: make("div", { class: kind }, labelled, hint && make("p", { id: hintId, class: "soft" }, hint)) };
}

// One form, which lives as long as the game offers it, so that play never wipes what someone is typing.
class Editor {
  constructor(form) {
    this.controls = new Map(form.fields.map((field) => [field.slot, control(field)]));
    if (form.group === "new") this.controls.values().next().value.input.required = true;
    this.was = new Map();
    this.isSwitch = form.fields.length === 1 && form.fields[0].kind === "toggle";
    this.outcome = make("p", { role: "status" });
    const fields = make("div", { class: "fields" }, [...this.controls.values()].map(({ node }) => node));
    const submit = (event) => (event.preventDefault(), this.save());
    const save = make("button", { class: "main" }, form.group === "new" ? "Add" : "Save");
    this.node = this.isSwitch
      ? make("form", { change: submit, submit }, make("fieldset", {}, make("legend", {}, form.title), fields), this.outcome)
      : make("details", {}, make("summary", {}, form.title), make("form", { submit }, fields, save, this.outcome));
  }

  // Fields that nobody has touched follow the game.
  update(form, { discard = false } = {}) {
    this.form = form;
    for (const { slot, value } of form.fields) {
      const { input } = this.controls.get(slot);
      if (discard || !this.was.has(slot) || [this.was.get(slot), value].includes(read(input))) {
        if (read(input) !== value) write(input, value);
        this.was.set(slot, value);
      }
    }
  }

  async save() {
    const changed = [...this.controls].filter(([slot, { input }]) => read(input) !== this.was.get(slot));
    const changes = Object.fromEntries(changed.map(([slot, { input }]) => [slot, { was: this.was.get(slot), now: read(input) }]));
    const saved = await report(this.outcome, async () => {
      const answer = await tap({ form: { key: this.form.key, changes } });
      if (!answer.recorded) throw new Error(answer.reply);
      return answer.reply;
    });
    if (saved && this.form.group !== "new") {
      for (const [slot, { now }] of Object.entries(changes)) if (this.was.get(slot) === changes[slot].was) this.was.set(slot, now);
    } else if (saved || this.isSwitch) {
      this.update(this.form, { discard: true });
    } else {
      for (const { slot, value } of this.form.fields) this.was.set(slot, value);
    }
  }
}

function showForms(forms) {
  const shapeOf = (form) => JSON.stringify([form.key, form.title, form.fields.map(({ value, ...rest }) => rest)]);
  const offered = new Map(forms.map((form) => [shapeOf(form), form]));
  for (const [shape, editor] of editors) {
    if (offered.has(shape)) continue;
    editor.node.remove();
    editors.delete(shape);
  }
  for (const [shape, form] of offered) {
    if (!editors.has(shape)) {
      editors.set(shape, new Editor(form));
      byId(`forms-${form.group}`).append(editors.get(shape).node);
    }
    editors.get(shape).update(form);
  }
  for (const group of ["new", "sheets", "options"]) {
    byId(`forms-${group}`).closest("section").hidden = !forms.some((form) => form.group === group);
  }
}

export function show({ table, forms }) {
  if (table) refill(byId("cast"), table.sheets, (sheets) => sheets.map(sheetCard));
  if (forms) showForms(forms);
}

byId("downloads").hidden = !isGm;
byId("no-downloads").hidden = isGm;
