// Each shared screen brings its own script, so that the sheet loads none of them.

const SCRIPTS = {
  prologue: ["world/prologue"],
  map: ["world/pen", "world/moving"],
  draw: ["world/pen", "pictures"],
  web: ["world/moving"],
  whispers: ["pictures"],
};

Promise.all(
  (SCRIPTS[document.body.dataset.screen] ?? []).map((name) => import(`./${name}.js`)),
).then(() => document.body.toggleAttribute("data-world-ready", true));
