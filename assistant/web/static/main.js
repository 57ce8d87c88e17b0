// Chooses the view, and hands each event from the box to every part of the page.
import { download, follow, isGm, stopFollowing } from "./box.js";
import * as captions from "./captions.js";
import * as characters from "./characters.js";
import { byId, setText, warn } from "./dom.js";
import { hide } from "./finger.js";
import { pairFromLink, passes, whenAdmitted } from "./gates.js";
import * as map from "./map.js";
import * as me from "./me.js";
import { markPending } from "./sending.js";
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
  byId("latest").hidden = !isAdmitted || chosenTab() === "table";
  document.title = `${isAdmitted ? chosen.textContent : "Pairing"} · Tablehand${isGm ? ", GM's view" : ""}`;
  setup.setOpen(isAdmitted && chosenTab() === "setup");
  if (wantsFocus && isAdmitted) byId(`${chosenTab()}-tab`).querySelector("h2").focus({ preventScroll: true });
  wantsFocus = false;
}

// Only an event proves that the page is up to date.
function showConnected() {
  if (!byId("connection").textContent) return;
  setText(byId("connection"), "");
  hide(byId("echo"));
  for (const node of document.querySelectorAll("[data-until-connected].notice")) node.textContent = "";
}

const listener = {
  role(role) {
    const isAdmitted = passes(role);
    if (!isAdmitted) showConnected();
    showTab(isAdmitted);
    return isAdmitted;
  },
  news(news) {
    showConnected();
    for (const node of news.table ? document.querySelectorAll(".campaign") : []) setText(node, `${news.table.title} · ${news.table.campaign}`);
    for (const part of [me, captions, table, characters, map, setup]) part.show(news);
    if (news.table) markPending();
  },
  lost() {
    setText(byId("connection"), "The box is out of reach. Trying again.");
    captions.showStatus("lost");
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
  setText(byId("gm-last-said"), ""); // it has been read, and a brief is long
  if (!nav.hidden) showTab(true);
  connect();
});
addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  download(link.href).catch((error) => warn(error.message));
});
byId("display").parentElement.addEventListener("toggle", ({ target }) => target.scrollIntoView({ block: "nearest" }));
addEventListener("online", connect);
addEventListener("offline", connect);
// A sleeping phone's connection dies without a word, so it is dropped on the way down and made anew on waking.
document.addEventListener("visibilitychange", () => (document.hidden ? stopFollowing() : connect()));
connect();
