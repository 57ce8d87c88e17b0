// Teaching cubes by tapping a crop and its name, and looking after the taught sets.
import { ask } from "./box.js";
import { byId, make, refill, report, setText } from "./dom.js";

const LIKELIEST = 4;
let faces = [], crops = [], chosen = -1;

const setName = () => byId("set-name").value.trim();
const needsName = ({ name, flaw }) => !flaw && (!name || /^(maybe|picture) /.test(name));

export async function loadSets() {
  const listing = await ask(`cubes?${new URLSearchParams(crops.map(({ key }) => ["crop", key]))}`).catch(() => null);
  if (!listing) return;
  faces = listing.faces;
  for (const crop of crops) if (crop.key in listing.names) crop.name = listing.names[crop.key];
  const sets = [...new Set(faces.map((face) => face.set))];
  refill(byId("set-names"), sets, () => sets.map((set) => make("option", { value: set })));
  const taught = faces.filter((face) => face.is_taught), open = [...byId("taught-sets").querySelectorAll("[open]")];
  refill(byId("taught-sets"), [taught, listing.damaged], () => {
    const taughtSets = sets.filter((set) => taught.some((face) => face.set === set));
    const lists = [
      ...Object.entries(listing.damaged).map(([set, why]) => make("div", {}, make("p", { class: "notice" }, why), removal(set))),
      ...taughtSets.map((set) => setList(set, taught, open.some((list) => list.dataset.set === set))),
    ];
    return lists.length ? lists : [make("p", { class: "soft" }, "None yet.")];
  });
  showCrops();
  showNames();
}

function removal(set) {
  const remove = () => confirm(`Remove the whole ${set} set? This can't be undone.`) && changeSets("cubes/remove", { set });
  return make("button", { click: remove }, `Remove ${set}`);
}

async function changeSets(path, body) {
  const wentWell = await report(byId("sets-outcome"), async () => (await ask(path, body)).reply);
  await loadSets();
  return wentWell;
}

function setList(set, taught, open) {
  const own = taught.filter((face) => face.set === set);
  const tile = ({ name, version }) => {
    const rename = () => {
      const new_name = prompt(`A new name for ${name}:`, name.replace(/^maybe /, ""));
      if (new_name) changeSets("cubes/rename", { set, name, new_name });
    };
    const forget = () => confirm(`Forget the picture of ${name}?`) && changeSets("cubes/forget", { set, name });
    return make(
      "li",
      {},
      make("img", { src: `/api/cubes/picture?${new URLSearchParams({ set, name, version })}`, alt: "", loading: "lazy" }),
      make("p", {}, name),
      make("button", { click: rename, "aria-label": `Rename ${name}` }, "Rename"),
      make("button", { click: forget, "aria-label": `Forget ${name}` }, "Forget"),
    );
  };
  return make(
    "details",
    { open, "data-set": set },
    make("summary", {}, `${set}: ${own.length} taught`),
    make("a", { class: "button", href: `/api/cubes/set?${new URLSearchParams({ set })}`, download: true }, `Export ${set}`),
    removal(set),
    make("ul", { class: "tiles" }, own.map(tile)),
  );
}

function showCrops() {
  const tile = ({ key, name, flaw }, number) => {
    const attributes = { "data-key": number, "aria-pressed": String(number === chosen), click: () => choose(number) };
    const picture = make("img", { src: `/api/cubes/crop?key=${key}`, alt: `Cube ${number + 1}:` });
    return make("li", {}, make("button", attributes, picture, name ?? (flaw || "not known")));
  };
  refill(byId("crops"), [crops, chosen], () => crops.map(tile));
  byId("naming").hidden = chosen < 0;
  if (chosen >= 0) byId("chosen-crop").src = `/api/cubes/crop?key=${crops[chosen].key}`;
  setText(byId("naming-label"), `Name of cube ${chosen + 1}`);
}

function showNames() {
  const typed = byId("face-name").value.trim().toLowerCase();
  const untaught = faces.filter((face) => !face.is_taught && face.set.toLowerCase() === setName().toLowerCase());
  const fitting = untaught.filter((face) => [face.name, ...face.aliases].some((name) => name.includes(typed)));
  const likeliest = (crops[chosen]?.likeliest ?? []).filter((name) => fitting.some((face) => face.name === name));
  const inOrder = new Set([...likeliest.slice(0, LIKELIEST), ...fitting.map((face) => face.name).sort()]);
  refill(byId("names"), [...inOrder], (names) =>
    names.map((name) => make("button", { type: "button", "data-key": name, click: () => teach(name) }, name)),
  );
}

// One at a time, in the order in which they will be named.
async function rankNames(found) {
  for (const crop of found.filter(needsName)) {
    if (found !== crops) return;
    crop.likeliest = (await ask(`cubes/likeliest?key=${crop.key}`).catch(() => ({}))).names;
    if (!crop.likeliest?.length) return;
    if (crop === crops[chosen]) showNames();
  }
}

function choose(number) {
  chosen = number;
  byId("face-name").value = "";
  showCrops();
  showNames();
}

// Moves on to the next unknown cube by itself, so that a whole throw takes one tap a cube.
async function teach(name) {
  const crop = crops[chosen], lesson = { set: setName(), name, crop: crop?.key, replace: byId("replace-face").checked };
  if (!crop || crop.isBusy) return;
  crop.isBusy = true;
  const taught = await report(byId("taught"), async () => `Taught: ${(await ask("cubes/teach", lesson)).reply}`);
  crop.isBusy = false;
  if (!taught) return;
  crop.name = name;
  byId("replace-face").checked = false;
  const unknown = crops.flatMap((each, number) => (needsName(each) ? [number] : []));
  choose(unknown.find((number) => number > chosen) ?? unknown[0] ?? -1);
  if (chosen < 0) byId("find").focus();
  await loadSets();
}

byId("find").addEventListener("click", () =>
  report(byId("taught"), async () => {
    ({ crops } = await ask("cubes/crops"));
    choose(crops.findIndex(needsName));
    rankNames(crops);
    const unknown = crops.filter(needsName).length;
    return crops.length ? `Found ${crops.length}, with ${unknown} to teach.` : "No cubes found. Spread them out in the tray.";
  }),
);
byId("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  teach(byId("face-name").value.trim());
});
byId("face-name").addEventListener("input", showNames);
byId("set-name").addEventListener("input", showNames);
byId("import").addEventListener("submit", async (event) => {
  event.preventDefault();
  const how = new URLSearchParams({ as: byId("import-name").value.trim(), ...(byId("replace-set").checked && { replace: "" }) });
  const path = `cubes/set?${how}`;
  if (await changeSets(path, byId("set-file").files[0])) byId("import").reset();
});
