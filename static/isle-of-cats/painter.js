// Painting a boat: pick a tile's squares, then lay it. The server judges it and keeps it.

import { tell } from "../js/notices.js";
import { overlay, setAttribute } from "../js/overlay.js";
import { openPanel } from "../js/panels.js";
import { onScreen } from "../js/screen.js";
import { sendFrom } from "../js/taps.js";
import { msg, msgIn } from "../js/words.js";
import { cellOf, draftOf, easel, readDraft, tileOf, writeDraft } from "./draft.js";
import { onStrokes, squareNamed } from "./strokes.js";
import { isForThisBoat, shownTileAt, waitingTiles } from "./waiting-tiles.js";

const byId = (id) => document.getElementById(id);
const squares = () => document.querySelectorAll("#deck [data-cell]");
const isBare = (square) => !square.classList.contains("tile");
const order = (type, more) => ({ type, player: Number(easel().dataset.player), ...more });
const wordsFor = ({ kind, colour }) =>
  JSON.parse(easel().dataset.tileNames)[`${kind}/${colour ?? ""}`];

let lastSquare = "11,4";
let spotlit = [];

function paint(changes = {}) {
  writeDraft(changes);
  const draft = readDraft();
  for (const square of squares()) {
    const key = square.dataset.cell;
    square.toggleAttribute("data-js-picked", draft.cells.includes(key));
    square.toggleAttribute("data-js-shown", spotlit.includes(key));
    square.setAttribute("aria-selected", draft.cells.includes(key));
    square.tabIndex = key === lastSquare ? 0 : -1;
  }
  for (const button of byId("brushes").querySelectorAll("[data-brush], [data-switch]")) {
    const { brush, switch: name } = button.dataset;
    button.setAttribute("aria-pressed", brush ? brush === draft.brush : draft[name]);
  }
  easel().setAttribute("data-js-brush", draft.brush);
  easel().toggleAttribute("data-js-zoom", draft.zoom);
  byId("lay").textContent = draft.cells.length
    ? wordsFor(tileOf(draft)).lay
    : msg("Tap or drag squares");
  byId("lay").toggleAttribute("data-js-empty", !draft.cells.length);
}

function pick(square, wanted) {
  const key = square.dataset.cell;
  const others = readDraft().cells.filter((each) => each !== key);
  spotlit = [];
  paint({ cells: wanted ? [...others, key] : others });
}

function tap(square) {
  lastSquare = square.dataset.cell;
  if (spotlit.length) return spotlight([]);
  if (isBare(square)) return pick(square, !square.hasAttribute("data-js-picked"));
  const tile = shownTileAt(lastSquare);
  const named = { tile: wordsFor(tile).name, cell: `(${cellOf(lastSquare).join(", ")})` };
  // Translators: Such as “The blue cat at (3, 4)”.
  byId("tile-name").textContent = msgIn("isle-of-cats", "{tile} at {cell}", named);
  byId("icons").hidden = tile.kind !== "beast";
  byId("tile").setAttribute("data-js-cell", lastSquare);
  openPanel(byId("tile"));
}

function spotlight(keys) {
  spotlit = keys;
  paint();
}

// The draft is cleared at once, so that the next tile can be painted while this one waits.
function lay(button) {
  const draft = readDraft();
  if (!draft.cells.length)
    return tell(msg("Pick a colour, then tap or drag over the squares of one tile."));
  sendFrom(button, order("lay_tile", { tile: tileOf(draft) }));
  paint({ cells: [] });
}

addEventListener(
  "tap:refused",
  ({
    detail: {
      tap: { order: refused },
    },
  }) => {
    if (refused.type === "lay_tile" && isForThisBoat(refused) && !readDraft().cells.length)
      paint(draftOf(refused.tile));
  },
);

function lift(button, key) {
  const tile = shownTileAt(key);
  sendFrom(button, order("lift_tile", { cell: cellOf(key) }), { label: msg("Lift a tile") });
  if (tile && button.dataset.lift === "repaint") paint(draftOf(tile));
}

overlay(() => {
  for (const [key, tile] of waitingTiles()) {
    const square = squareNamed(key);
    if (square)
      setAttribute(
        square,
        "class",
        tile ? `square tile unjudged paint-${tile.colour ?? tile.kind}` : "square lifted", // not translated
      );
  }
});

onStrokes({
  tap,
  drag: (square) => isBare(square) && !square.hasAttribute("data-js-picked") && pick(square, true),
});

addEventListener("click", ({ target }) => {
  const button = easel() && target.closest?.("button");
  if (!button) return;
  const { brush, switch: name, show, icon, lift: lifting } = button.dataset;
  const key = byId("tile").getAttribute("data-js-cell");
  spotlight(show ? JSON.parse(show).map(String) : []);
  if (show) tell(button.textContent.trim());
  if (brush) paint({ brush });
  if (name) paint({ [name]: !readDraft()[name] });
  if (lifting) lift(button, key);
  if (icon !== undefined)
    sendFrom(button, order("mark_icon", { cell: cellOf(key), colour: icon || null }), {
      label: msg("Mark an icon"),
    });
  if (button.id === "wipe") paint({ cells: [] });
  if (button.id === "lay") lay(button);
});

addEventListener("focusin", ({ target }) => {
  if (!target.dataset?.cell) return;
  lastSquare = target.dataset.cell;
  paint();
});

// Squares leave the draft when a tile covers them, whichever phone laid it.
onScreen(
  () => easel() && paint({ cells: readDraft().cells.filter((key) => isBare(squareNamed(key))) }),
);
