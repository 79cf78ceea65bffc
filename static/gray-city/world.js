// Each shared screen brings its own script, so that the sheet loads none of them.

const pen = () => import("./world/pen.js");
const moving = () => import("./world/moving.js");
const picked = () => import("./picked.js");
const pictures = () => import("./pictures.js");

const SCRIPTS = {
  prologue: [() => import("./world/prologue.js"), picked],
  map: [pen, moving, picked],
  draw: [pen, pictures],
  web: [moving],
  whispers: [pictures],
};

Promise.all((SCRIPTS[document.body.dataset.screen] ?? []).map((load) => load())).then(() =>
  document.body.toggleAttribute("data-world-ready", true),
);
