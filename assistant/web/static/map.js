// The Map view: hexes with flat tops, and the same again in words.
import { byId, capital, draw, make, refill, report } from "./dom.js";
import { send } from "./sending.js";

const RADIUS = 10, HEIGHT = RADIUS * Math.sqrt(3), MARGIN = 14, LEAST_SPAN = 7, REM_A_UNIT = 0.105;
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => [Math.cos((n * Math.PI) / 3) * RADIUS, Math.sin((n * Math.PI) / 3) * RADIUS]);

// So that terrain is never told by colour alone.
const frond = (x) => `M${x} 3.5q-1.6 -1.8 0 -3.5t0 -3.5`;
const TEXTURES = {
  "soupy water": "M-2.5 1.5h.1M0 -2h.1M2.5 1.5h.1",
  "light weed": frond(0),
  "medium weed": frond(-1.6) + frond(1.6),
  "heavy weed": frond(-3) + frond(0) + frond(3),
};

const centre = (column, row) => [column * RADIUS * 1.5, (row + (column % 2 ? 0 : 0.5)) * HEIGHT];
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
const letter = (place) => String.fromCharCode(65 + (place % 26)) + (place >= 26 ? Math.floor(place / 26) : "");

function hexagon([x, y], terrain) {
  return draw(
    "g",
    { transform: `translate(${x} ${y})`, "data-terrain": terrain },
    draw("polygon", { points: CORNERS.join(" ") }),
    Object.hasOwn(TEXTURES, terrain) && draw("path", { d: TEXTURES[terrain] }),
  );
}

// What has been seen, with a rim of the unknown, so that a young map isn't a speck on a phone.
function span(seen, size) {
  const rim = Math.max(1, Math.ceil((LEAST_SPAN - (Math.max(...seen) - Math.min(...seen) + 1)) / 2));
  const first = Math.max(1, Math.min(Math.min(...seen) - rim, size - LEAST_SPAN + 1));
  return range(first, Math.min(size, Math.max(Math.max(...seen) + rim, LEAST_SPAN)));
}

// Each named place, with whichever of its hexes lies nearest its middle.
function placesOn({ hexes, party }) {
  return [...new Set(hexes.map((hex) => hex.place).filter(Boolean))].map((name) => {
    const own = hexes.filter((hex) => hex.place === name);
    const mean = (axis) => own.reduce((sum, hex) => sum + hex[axis], 0) / own.length;
    const [column, row] = [mean("column"), mean("row")];
    const away = (hex) => (hex.column === party[0] && hex.row === party[1] ? 99 : Math.hypot(hex.column - column, hex.row - row));
    return { ...own.reduce((best, hex) => (away(hex) < away(best) ? hex : best)), name };
  });
}

function drawing(chart) {
  const known = new Map(chart.hexes.map((hex) => [`${hex.column},${hex.row}`, hex.terrain]));
  const columns = span([chart.party[0], ...chart.hexes.map((hex) => hex.column)], chart.columns);
  const rows = span([chart.party[1], ...chart.hexes.map((hex) => hex.row)], chart.rows);
  const [left, top] = [columns[0] * RADIUS * 1.5 - RADIUS, (rows[0] - 0.5) * HEIGHT];
  const [width, height] = [(columns.length * 1.5 + 0.5) * RADIUS, (rows.length + 0.5) * HEIGHT];
  byId("hexes").setAttribute("viewBox", `${left - MARGIN} ${top - MARGIN} ${width + MARGIN + 1} ${height + MARGIN + 1}`);
  byId("hexes").style.minWidth = `${(width + MARGIN) * REM_A_UNIT}rem`; // it scrolls before its numbers grow too small
  const token = (kind, [x, y], text) =>
    draw("g", { class: kind }, draw("circle", { cx: x, cy: y, r: 6.4 }), draw("text", { x, y }, text));
  return [
    ...columns.flatMap((column) => rows.map((row) => hexagon(centre(column, row), known.get(`${column},${row}`) ?? "unseen"))),
    ...columns.map((column) => draw("text", { x: centre(column, 0)[0], y: top - MARGIN / 2 }, column)),
    ...rows.map((row) => draw("text", { x: left - MARGIN / 2, y: row * HEIGHT }, row)),
    ...placesOn(chart).map((place, n) => token("place", centre(place.column, place.row), letter(n))),
    token("party", centre(...chart.party), "★"),
  ];
}

function legend(chart) {
  const terrains = [...new Set(chart.hexes.map((hex) => hex.terrain))];
  if (chart.hexes.length < chart.columns * chart.rows) terrains.push("unseen");
  const swatch = (terrain) => draw("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, hexagon([0, 0], terrain));
  return [make("li", {}, "★ The party"), ...terrains.map((terrain) => make("li", {}, swatch(terrain), capital(terrain)))];
}

function rowInWords(hexes) {
  const runs = [];
  for (const hex of hexes.sort((one, other) => one.column - other.column)) {
    const last = runs.at(-1), what = hex.place ? `${hex.terrain} (${hex.place})` : hex.terrain;
    if (last?.what === what && last.to === hex.column - 1) last.to = hex.column;
    else runs.push({ what, from: hex.column, to: hex.column });
  }
  return runs.map(({ what, from, to }) => `${from === to ? `column ${from}` : `columns ${from} to ${to}`}, ${what}`).join("; ");
}

function words(chart) {
  const places = placesOn(chart).map(({ name, column, row }, n) =>
    make("li", {}, make("strong", {}, `${letter(n)}. ${capital(name)}`), `, column ${column}, row ${row}`),
  );
  return [make("p", {}, chart.text), make("ul", {}, places)];
}

function everyHex({ hexes }) {
  const rows = [...new Set(hexes.map((hex) => hex.row))].sort((one, other) => one - other);
  return rows.map((row) => make("li", {}, make("strong", {}, `Row ${row}: `), rowInWords(hexes.filter((hex) => hex.row === row))));
}

export function show({ map: chart }) {
  if (chart === undefined) return;
  byId("map").hidden = !chart;
  byId("no-map").hidden = Boolean(chart);
  if (!chart) return;
  byId("map-title").textContent = capital(chart.title);
  refill(byId("hexes"), chart, drawing);
  const frame = byId("hexes").parentElement, party = frame.querySelector(".party").getBoundingClientRect();
  frame.scrollLeft += party.x - frame.getBoundingClientRect().x - frame.clientWidth / 2;
  refill(byId("legend"), chart, legend);
  refill(byId("map-words"), chart, words);
  refill(byId("every-hex"), chart, everyHex);
  byId("notes").closest("section").hidden = !chart.notes.length;
  refill(byId("notes"), chart.notes, (notes) =>
    notes.flatMap(([heading, text]) => [make("dt", {}, capital(heading)), make("dd", {}, text)]),
  );
}

for (const button of byId("compass").children) {
  const text = `move ${button.textContent.toLowerCase()}`;
  button.addEventListener("click", () =>
    report(byId("moved"), async () => {
      const { recorded, reply } = await send({ text }, { control: button });
      if (!recorded) throw new Error(reply);
      return reply;
    }),
  );
}
