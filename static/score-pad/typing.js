// What the keypad's keys do to the text of a number, such as "-12.5".

import { BLANK } from "./cells.js";

const MOST_DIGITS = 7;

export function typedWith(text, key) {
  let [, sign, digits, half] = text.match(/^(-?)(\d*)(\.5)?$/);
  if (key === "-") sign = sign ? "" : "-";
  else if (key === ".") half = half ? "" : ".5";
  else if (key !== "Backspace") digits = String(Number((digits + key).slice(0, MOST_DIGITS)));
  else if (half) half = "";
  else if (digits) digits = digits.slice(0, -1);
  else sign = "";
  return sign + digits + (half ?? "");
}

// Null for a minus sign alone.
export function pointsIn(text) {
  if (text === "-") return null;
  return text === "" ? BLANK : Number(text) || 0;
}
