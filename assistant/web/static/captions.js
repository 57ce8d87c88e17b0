// What was heard and said: in large print, in the transcript, and to a screen reader.
import { byId, capital, make, setText } from "./dom.js";
import { hide, isInView, showByTheFinger } from "./finger.js";

const KEPT = 100, ANNOUNCED = 8, LONGEST = 300;
const STATUS = { idle: "Ready", listening: "Listening", busy: "Speaking", muted: "Muted", fault: "Fault", lost: "No connection" };
let run;

function inWords({ how, text }) {
  if (how === "pressed") return `Pressed ${text === "ok" ? "OK" : capital(text)}`;
  return how === "said" ? text : `${capital(how)}: ${text}`;
}

function announce(lines, mark) {
  const announcer = byId("announcer");
  const spoken = lines.filter((line) => line.how === "said" || line.how === "heard").slice(-ANNOUNCED);
  announcer.append(...spoken.map((line) => make("p", {}, mark + inWords(line))));
  while (announcer.children.length > ANNOUNCED) announcer.firstChild.remove();
}

// The tiles show the cubes, so a question need not list them too.
function withoutTheCubes(question, cubes) {
  const names = new Set(cubes.map((cube) => cube.name.toLowerCase()));
  const isAList = (sentence) => sentence.toLowerCase().replace(/\.$/, "").split(", ").every((name) => names.has(name));
  return (question.match(/\S.*?(?:[.?!](?= )|$)/g) ?? []).filter((sentence) => !isAList(sentence)).join(" ") || question;
}

// The table's, or the GM's private one. Its elements' ids begin with the prefix.
class Conversation {
  newest = 0;
  isOpening = true;
  question = "";
  turn = { heard: "", said: "" };

  constructor(prefix, mark) {
    this.part = (name) => byId(prefix + name);
    this.mark = mark;
  }

  add(line) {
    const { heard, said } = this.turn, transcript = this.part("transcript");
    if (!line.runs_on || said.length >= LONGEST) {
      if (heard || said) transcript.prepend(make("li", {}, heard && make("p", { class: "soft" }, heard), make("p", {}, said)));
      transcript.children[KEPT]?.remove();
      this.turn = { heard: "", said: "" };
    }
    if (line.how === "said") this.turn.said = `${this.turn.said} ${line.text}`.trim();
    else this.turn.heard = inWords(line);
  }

  // Returns whether the box has just said something.
  show(lines = [], side = null) {
    const fresh = lines.filter((line) => line.number > this.newest), wasOpening = this.isOpening;
    fresh.forEach((line) => this.add(line));
    this.newest = fresh.at(-1)?.number ?? this.newest;
    if (this.mark || document.documentElement.dataset.announce !== "off") announce(wasOpening ? fresh.slice(-1) : fresh, this.mark);
    this.isOpening &&= !side;
    if (side) this.question = withoutTheCubes(side.waiting_for, side.cubes ?? []);
    const { heard, said } = this.turn, { question } = this;
    setText(this.part("heard"), heard);
    setText(this.part("said"), question && said.endsWith(question) ? said.slice(0, -question.length).trim() : said);
    setText(this.part("waiting"), question);
    this.part("earlier").hidden = !this.part("transcript").children.length;
    if (!fresh.some((line) => line.how === "said")) return false;
    setText(this.part("last-said"), this.mark + said);
    const reply = this.part("said");
    reply.parentElement.scrollTop = reply.offsetHeight > reply.parentElement.clientHeight ? reply.offsetTop : reply.parentElement.scrollHeight;
    return !wasOpening;
  }
}

const table = new Conversation("", ""), gm = new Conversation("gm-", "For you alone: ");

// By then the stage has made what room it can.
const afterLayout = (work) => requestAnimationFrame(() => requestAnimationFrame(work));

export function showStatus(status) {
  setText(byId("status"), STATUS[status] ?? capital(status));
  byId("status").className = `pill ${status}`;
}

export function show(news) {
  if (news.run && news.run !== run) [run, table.newest, gm.newest] = [news.run, 0, 0];
  table.show(news.lines, news.table);
  const isConfided = gm.show(news.gm_lines, news.gm);
  if (isConfided) hide(byId("echo"));
  if (isConfided && document.activeElement.closest("#line")) afterLayout(() => byId("line").scrollIntoView({ block: "nearest" }));
  const isOnShow = ["gm-said", "gm-waiting", "gm-last-said"].some((id) => isInView(byId(id))) || document.activeElement.closest("#line");
  if (isConfided && !isOnShow && !document.activeElement.closest("#characters-tab form")) showByTheFinger(byId("echo"), gm.mark + gm.turn.said);
  if (news.status) showStatus(news.status);
}
