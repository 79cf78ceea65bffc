// Each shared screen brings its own script, so that the sheet loads none of them.

const SCRIPTS = {
  prologue: ["prologue"],
  map: ["pen", "moving"],
  draw: ["pen"],
  web: ["moving"],
  rules: ["search"],
};

Promise.all(
  (SCRIPTS[document.body.dataset.screen] ?? []).map((name) => import(`./world/${name}.js`)),
).then(() => document.body.toggleAttribute("data-world-ready", true));
