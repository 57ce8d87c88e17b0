// The reader's display choices. Not a module, so that it runs before the first paint.
(() => {
  const devicePrefers = {
    contrast: matchMedia("(prefers-contrast: more)"),
    dark: matchMedia("(prefers-color-scheme: dark)"),
  };
  let choices = {};
  try {
    choices = JSON.parse(localStorage.getItem("display-1")) ?? {};
  } catch {
    // Some browsers refuse storage. The choices then last until the page is closed.
  }

  function apply() {
    const preferred = Object.keys(devicePrefers).find((name) => devicePrefers[name].matches) ?? "light";
    Object.assign(document.documentElement.dataset, choices, { colours: choices.colours || preferred });
  }

  apply();
  for (const query of Object.values(devicePrefers)) query.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", () => {
    const form = document.getElementById("display");
    for (const select of form.elements) select.value = choices[select.name] ?? "";
    form.addEventListener("change", () => {
      choices = Object.fromEntries(new FormData(form));
      apply();
      localStorage.setItem("display-1", JSON.stringify(choices));
    });
  });
})();
