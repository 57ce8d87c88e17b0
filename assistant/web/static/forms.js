// One of the game's forms. It lives as long as the game offers it, so that play never wipes what someone is typing.
import { isGm } from "./box.js";
import { make, report } from "./dom.js";
import { noteAppearance } from "./finger.js";
import { send } from "./sending.js";

let ids = 0;

function read(input) {
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" && input.value !== "" ? input.valueAsNumber : input.value;
}

const write = (input, value) => (input[input.type === "checkbox" ? "checked" : "value"] = value);

function control({ slot, label, kind, options, hint }) {
  const hintId = `hint-${++ids}`, shared = { name: slot, "aria-describedby": hint ? hintId : null };
  const input = {
    text: () => make("input", { ...shared, maxlength: 500, autocomplete: "off" }),
    number: () => make("input", { ...shared, type: "number" }),
    toggle: () => make("input", { ...shared, type: "checkbox" }),
    choice: () => make("select", shared, options.map((option) => make("option", { value: option }, option || "none"))),
  }[kind === "list" ? "text" : kind]();
  const labelled = kind === "toggle" ? make("label", { class: "tick" }, input, label) : make("label", {}, label, input);
  return { input, node: make("div", { class: kind }, labelled, hint && make("p", { id: hintId, class: "soft" }, hint)) };
}

export class Editor {
  was = new Map();
  asked = new Map();
  saving = Promise.resolve();

  constructor(form) {
    const { fields, group, title, about } = form;
    this.controls = new Map(fields.map((field) => [field.slot, control(field)]));
    this.isSwitch = fields.length === 1 && fields[0].kind === "toggle";
    this.outcome = make("p", { role: "status" });
    this.questions = make("div", { class: "fields asked" });
    const inputs = fields.length > 0 && make("div", { class: "fields" }, [...this.controls.values()].map(({ node }) => node));
    const submit = (event) => (event.preventDefault(), this.submit());
    this.button = make("button", { class: (fields.length > 0 || group === "actions") && "main" }, about ? title : group === "new" ? "Add" : "Save");
    if (this.isSwitch) {
      this.node = make("form", { change: submit, submit }, make("fieldset", {}, make("legend", {}, title), inputs), this.outcome);
    } else {
      const node = make("form", { submit, "aria-label": about ? `${title}: ${about}` : title }, inputs, this.questions, this.button, this.outcome);
      this.node = about ? node : make("details", {}, make("summary", {}, title), node);
    }
  }

  // Fields that nobody has touched follow the game, and the word on the last save goes once it is no longer true.
  update(form) {
    this.form = form;
    for (const { slot, value } of form.fields) {
      const { input } = this.controls.get(slot), was = this.was.get(slot);
      if (!this.was.has(slot) || [was, value].includes(read(input))) {
        if (read(input) !== value) write(input, value), (this.outcome.textContent = "");
        this.was.set(slot, value);
      }
    }
  }

  // A switch may be flipped back while it is being saved. Any other form ignores a second press.
  submit(confirmed = {}) {
    if (this.isBusy && !this.isSwitch) return;
    this.isBusy = true;
    this.saving = this.saving.then(() => report(this.outcome, () => this.save(confirmed))).then(() => (this.isBusy = false));
  }

  async save(confirmed) {
    const sent = new Map([...this.controls].map(([slot, { input }]) => [slot, read(input)]));
    const changed = [...sent].filter(([slot, now]) => now !== this.was.get(slot));
    const changes = Object.fromEntries(changed.map(([slot, now]) => [slot, { was: this.was.get(slot), now }]));
    const answers = { ...Object.fromEntries([...this.asked].map(([key, input]) => [key, read(input)])), ...confirmed };
    let answer;
    try {
      answer = await send({ form: { key: this.form.key, changes, answers } }, { control: this.button, isPrivate: isGm });
    } finally {
      if (answer?.recorded || this.isSwitch) this.follow(answer?.fields ?? this.form.fields, sent);
      else for (const { slot, value } of this.form.fields) this.was.set(slot, value);
    }
    if (answer.asks) return this.ask(answer.asks);
    if (!answer.recorded && (changed.length || !this.controls.size || this.form.group !== "sheets")) throw new Error(answer.reply);
    this.forgetQuestions();
    return answer.reply;
  }

  // The game may have tidied what was sent.
  follow(fields, sent) {
    for (const { slot, value } of fields) {
      const { input } = this.controls.get(slot);
      if (read(input) === sent.get(slot)) write(input, value);
      this.was.set(slot, value);
    }
  }

  ask(question) {
    if (question.kind === "confirm") {
      const choose = (isYes) => () => (this.forgetQuestions(), this.button.focus(), isYes && this.submit({ [question.slot]: "yes" }));
      const no = make("button", { type: "button", click: choose(false) }, "No");
      const yes = make("button", { type: "button", click: choose(true) }, "Yes");
      this.questions.replaceChildren(make("fieldset", { class: "row" }, make("legend", {}, question.label), no, yes));
      this.button.hidden = true;
      noteAppearance(this.questions);
      return no.focus();
    }
    const known = this.controls.get(question.slot)?.input ?? this.asked.get(question.slot);
    if (known) {
      known.focus();
      throw new Error(question.label);
    }
    const { input, node } = control(question);
    this.asked.set(question.slot, input);
    this.questions.append(node);
    input.focus();
  }

  forgetQuestions() {
    this.asked.clear();
    this.questions.replaceChildren();
    this.button.hidden = false;
  }
}
