// The reader's display choices. Not a module, so that it runs before the first paint.
(() => {
  const devicePrefers = {
    contrast: matchMedia("(prefers-contrast: more)"),
    dark: matchMedia("(prefers-color-scheme: dark)"),
  };
  let choices = {};

  function load() {
    try {
      choices = JSON.parse(localStorage.getItem("display-1")) ?? {};
    } catch {
      // Some browsers refuse storage. The choices then last until the page is closed.
    }
    apply();
  }

  function apply() {
    for (const select of document.getElementById("display")?.elements ?? []) select.value = choices[select.name] ?? "";
    const preferred = Object.keys(devicePrefers).find((name) => devicePrefers[name].matches) ?? "light";
    Object.assign(document.documentElement.dataset, choices, { colours: choices.colours || preferred });
  }

  load();
  addEventListener("storage", load);
  for (const query of Object.values(devicePrefers)) query.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", () => {
    apply();
    document.getElementById("display").addEventListener("change", ({ target: { name, value } }) => {
      load(); // another tab may have changed the others while this one slept
      choices[name] = value;
      apply();
      localStorage.setItem("display-1", JSON.stringify(choices));
    });
  });
})();
