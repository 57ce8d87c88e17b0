// Chooses the view, and hands each event from the box to every part of the page.
import { follow, isGm, stopFollowing } from "./box.js";
import * as captions from "./captions.js";
import * as characters from "./characters.js";
import { byId, setText } from "./dom.js";
import { pairFromLink, passes, whenAdmitted } from "./gates.js";
import * as map from "./map.js";
import * as setup from "./setup.js";
import * as table from "./table.js";

const nav = document.querySelector("nav");
let wantsFocus = false;

const chosenLink = () => [...nav.children].find((link) => link.hash === location.hash) ?? nav.children[0];
const chosenTab = () => chosenLink().hash.slice(1);

function showTab(isAdmitted) {
  const chosen = chosenLink();
  nav.hidden = !isAdmitted;
  for (const link of nav.children) {
    byId(`${link.hash.slice(1)}-tab`).hidden = !isAdmitted || link !== chosen;
    if (link === chosen) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  byId("last-said").hidden = !isAdmitted || chosenTab() === "table";
  document.title = `${isAdmitted ? chosen.textContent : "Pairing"} · Tablehand${isGm ? ", GM's view" : ""}`;
  setup.setOpen(isAdmitted && chosenTab() === "setup");
  if (wantsFocus && isAdmitted) byId(`${chosenTab()}-tab`).querySelector("h2").focus({ preventScroll: true });
  wantsFocus = false;
}

const listener = {
  role(role) {
    const isAdmitted = passes(role);
    setText(byId("connection"), "");
    showTab(isAdmitted);
    return isAdmitted;
  },
  news(news) {
    if (news.table) setText(byId("campaign"), `${news.table.title} · ${news.table.campaign}`);
    for (const part of [captions, table, characters, map, setup]) part.show(news);
  },
  lost() {
    setText(byId("connection"), "The box is out of reach, so this page may be behind. Trying again.");
  },
};

async function connect() {
  await pairFromLink();
  follow(chosenTab(), listener);
}

function enter() {
  wantsFocus = true;
  connect();
}

if (isGm) {
  document.body.classList.add("gm");
  byId("gm-badge").hidden = false;
  Object.assign(byId("other-view"), { href: "/", textContent: "Open the players' view" });
}
whenAdmitted(enter);
addEventListener("hashchange", () => {
  wantsFocus = true;
  if (!nav.hidden) showTab(true);
  connect();
});
addEventListener("online", connect);
// A sleeping phone's connection dies without a word, so it is dropped on the way down and made anew on waking.
document.addEventListener("visibilitychange", () => (document.hidden ? stopFollowing() : connect()));
connect();
