// The panel with every score.

import { msg } from "../js/words.js";
import { BLANK, figure, placeOf } from "./cells.js";

function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const heading = (scope, text) => made("th", { scope }, made("bdi", { className: "clipped" }, text));

export function drawSheet(pad) {
  const holder = document.getElementById("sheet-table");
  const rows = [...Array(pad.lastRow + 1).keys()];
  const shape = JSON.stringify([pad.names, rows.length]);
  // Only a new row makes the table again, so that an update takes no button from under a finger.
  if (holder.getAttribute("data-js-shape") !== shape) {
    holder.setAttribute("data-js-shape", shape);
    holder.replaceChildren(emptyTable(pad, rows, msg("Total")));
  }
  for (const button of holder.querySelectorAll("button")) {
    const [row, player] = button.value.split("/").map(Number);
    const points = figure(pad.at(row, player));
    const place = placeOf(pad, row, player);
    const spoken = points === BLANK ? msg("No points") : points;
    button.setAttribute("aria-label", msg("{name}: {points}", { name: place, points: spoken }));
    if (button.textContent !== points) button.textContent = points;
  }
  const totals = document.querySelectorAll("#players .total > b");
  for (const [player, cell] of holder.querySelectorAll("tfoot .number").entries())
    cell.textContent = totals[player].textContent;
}

function emptyTable(pad, rows, total) {
  const line = (first, cell) => made("tr", {}, first, ...pad.names.map(cell));
  const scores = (row) =>
    line(heading("row", pad.hasRounds ? row + 1 : pad.rowName(row)), (_, player) =>
      made("td", {}, made("button", { value: `${row}/${player}`, type: "button" })),
    );
  const names = line(made("td", {}), (name) => heading("col", name));
  const totals = line(heading("row", total), () => made("td", { className: "number" }));
  return made(
    "table",
    {},
    made("thead", {}, names),
    made("tbody", {}, ...rows.map(scores)),
    made("tfoot", {}, totals),
  );
}
