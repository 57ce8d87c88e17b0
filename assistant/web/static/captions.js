// What was heard and said: in large print, in the transcript, and to a screen reader.
import { byId, capital, make, setText } from "./dom.js";

const KEPT = 100, ANNOUNCED = 8, LONGEST = 300;
const STATUS = { idle: "Ready", listening: "Listening", busy: "Speaking", muted: "Muted", fault: "Fault" };
let run, newest = 0, isOpening = true, waitingFor = "";
let turn = { heard: "", said: "" };

function inWords({ how, text }) {
  if (how === "pressed") return `Pressed ${text === "ok" ? "OK" : capital(text)}`;
  return how === "said" ? text : `${capital(how)}: ${text}`;
}

function add(line) {
  const answersTheLast = line.how === "said" && (!turn.said || (line.runs_on && turn.said.length < LONGEST));
  if (!answersTheLast) {
    if (turn.heard || turn.said) {
      byId("transcript").prepend(make("li", {}, turn.heard && make("p", { class: "soft" }, turn.heard), make("p", {}, turn.said)));
    }
    byId("transcript").children[KEPT]?.remove();
    turn = { heard: "", said: "" };
  }
  if (line.how === "said") turn.said = `${turn.said} ${line.text}`.trim();
  else turn.heard = inWords(line);
}

function announce(lines) {
  if (document.documentElement.dataset.announce === "off") return;
  const announcer = byId("announcer");
  const spoken = lines.filter((line) => line.how === "said" || line.how === "heard").slice(-ANNOUNCED);
  announcer.append(...spoken.map((line) => make("p", {}, inWords(line))));
  while (announcer.children.length > ANNOUNCED) announcer.firstChild.remove();
}

export function show(news) {
  if (news.run && news.run !== run) [run, newest] = [news.run, 0];
  const fresh = (news.lines ?? []).filter((line) => line.number > newest);
  fresh.forEach(add);
  newest = fresh.at(-1)?.number ?? newest;
  announce(isOpening ? fresh.slice(-1) : fresh);
  isOpening &&= !fresh.length;

  waitingFor = news.table?.waiting_for ?? waitingFor;
  setText(byId("heard"), turn.heard);
  setText(byId("said"), turn.said);
  if (turn.said) setText(byId("last-said"), turn.said);
  setText(byId("waiting"), `Waiting: ${waitingFor}`);
  byId("waiting").hidden = turn.said.includes(waitingFor);
  byId("earlier").hidden = !byId("transcript").children.length;
  if (news.status) {
    setText(byId("status"), STATUS[news.status] ?? capital(news.status));
    byId("status").className = `pill ${news.status}`;
  }
}
