// Whose phone this is. It is remembered for each campaign, and is whom "I" means in a line typed here.

let key = "", name = "";
const watchers = [];

export const me = () => name;
export const whenMeChanges = (watcher) => watchers.push(watcher);
export const mineFirst = (sheets) => [...sheets].sort((one, other) => (other.name === name) - (one.name === name));

export function setMe(chosen) {
  name = chosen;
  for (const watcher of watchers) watcher();
  try {
    localStorage.setItem(key, name);
  } catch {
    // Some browsers refuse storage. The choice then lasts until the page is closed.
  }
}

export function show({ table }) {
  if (!table || key === (key = `me-1 ${JSON.stringify([table.title, table.campaign])}`)) return;
  try {
    name = localStorage.getItem(key) ?? "";
  } catch {
    name = "";
  }
}
