// Shows the server's last screen plus this device's waiting taps.

import { asTapped, clamped, outcome } from "./effects.js";
import { ownActions, unshownTaps } from "./outbox.js";
import { append, overlay, setAttribute, setHidden, setSpent, setText } from "./overlay.js";

const parsed = new Map();
function parse(text) {
  if (parsed.size > 2000) parsed.clear();
  if (!parsed.has(text)) parsed.set(text, JSON.parse(text));
  return parsed.get(text);
}

const effectsOf = (control) =>
  control.hasAttribute("data-effects") ? parse(control.getAttribute("data-effects")) : null;

// An undo of an unanswered tap has something to reverse only once the screen includes that tap.
const countsNow = (tap) =>
  !tap.isQuiet &&
  (!tap.order.command || tap.order.type !== "undo" || tap.order.command in ownActions().arrived);
const isUnforeseen = (tap) =>
  !tap.effects || tap.effects.some(({ unknown, when, unless }) => unknown && !when && !unless);

function forecast() {
  const bound = [...document.querySelectorAll("[data-shows]")].map((element) => [
    element,
    parse(element.getAttribute("data-shows")),
  ]);
  // The first element to hold a value counts, since a panel further down can be a frame behind.
  const served = new Map(
    bound
      .filter(([, how]) => "is" in how)
      .reverse()
      .map(([, how]) => [how.of, typeof how.is === "boolean" ? Number(how.is) : how.is]),
  );
  const values = new Map(served);
  const carried = [];
  const taps = unshownTaps().filter(countsNow);
  const undeclared = bound
    .filter(([, how]) => how.frail)
    .map(([, { of }]) => ({ of, unknown: true }));
  for (const tap of taps) {
    for (const change of outcome(tap.effects ?? undeclared, values, tap.order).changes ?? []) {
      if (change.carries) carried.push(change);
      else values.set(change.of, change.now);
    }
  }
  return {
    bound,
    served,
    values,
    carried,
    isUnsure: taps.some(isUnforeseen) || [...values.values()].includes(null),
  };
}

// What a tap on this control sends and does, given what is shown. `more` adds effects of a script.
export function foresee(control, command, more) {
  const declared = more ?? effectsOf(control);
  if (!declared) return { order: command };
  const { values } = forecast();
  // The server's screen ruled it out, and only an unforeseen tap can have changed that.
  const isDoubtful = control.hasAttribute("data-why") || control.hasAttribute("data-js-doubtful");
  const { order, effects } = asTapped(declared, values, command);
  const tapped = isDoubtful
    ? effects.filter(changesSomething).map(({ of }) => ({ of, unknown: true }))
    : effects;
  return { order, effects: tapped, changes: outcome(tapped, values, order).changes };
}

const changesSomething = (effect) => "by" in effect || "to" in effect || effect.unknown;
const sendsACommand = (control) => control.matches("[data-command]:not([data-undo])");

// Whether a button's reason for being spent may have been overtaken by a waiting tap.
export function mayBeUsableByNow(control) {
  if (!sendsACommand(control) || !unshownTaps().length) return false;
  const { values, isUnsure } = forecast();
  return isUnsure && !outcome(effectsOf(control) ?? [], values).why;
}

// The first such child is a hidden pattern for the others.
function repeat(holder, selector, times) {
  const [pattern, ...drawn] = holder.querySelectorAll(selector);
  for (const extra of drawn.slice(Math.max(times, 0))) setHidden(extra, true);
  for (let count = drawn.length; count < times; count++)
    append(holder, Object.assign(pattern.cloneNode(true), { hidden: false }));
}

function show(element, how, value) {
  if (value === null || how.as === "follower") return setAttribute(element, "data-js-unsure", "");
  const isWithin = "only" in how ? value === how.only : clamped(value, how) === value;
  if (how.as === "current")
    return setAttribute(element, "aria-current", isWithin ? how.words : null);
  if (how.as === "pressed") return setAttribute(element, "aria-pressed", String(isWithin));
  if (how.as === "visible" || how.as === "hidden")
    return setHidden(element, isWithin === (how.as === "hidden"));
  if (how.as === "nothing") return;
  if (how.repeats) return repeat(element, how.repeats, clamped(value, how));
  const shown = how.plus ? clamped(value, how) + how.plus : clamped(value, how);
  const figure = how.signed ? (shown < 0 ? `−${-shown}` : `+${shown}`) : String(shown);
  const text = how.texts?.[value] ?? how.words?.replace("{}", () => figure) ?? figure;
  if (how.attribute) setAttribute(element, how.attribute, text);
  else setText(element, text);
}

// A piece goes from one element to another, and hides whatever stood there.
function carry({ of, to, carries }) {
  const [from, onto] = [of, to].map((id) => document.getElementById(id));
  if (!from || !onto) return;
  const inside = (holder) => [...holder.querySelectorAll(`:is(${carries}):not([hidden])`)];
  const pieces = inside(from).map((piece) => piece.cloneNode(true));
  for (const piece of [...inside(from), ...inside(onto)]) setHidden(piece, true);
  for (const piece of pieces) append(onto, piece);
}

overlay(() => {
  if (!unshownTaps().some(countsNow)) return;
  const { bound, served, values, carried, isUnsure } = forecast();
  for (const [element, how] of bound) {
    if (values.get(how.of) !== served.get(how.of)) show(element, how, values.get(how.of));
  }
  carried.forEach(carry);
  // Not for a tap that is answered at once, or every spent button would flash.
  const liftsDoubts = isUnsure && unshownTaps().some((tap) => tap.hasWaited);
  for (const control of document.querySelectorAll(
    "[data-effects]:not(form), [data-command][data-why]",
  )) {
    const effects = effectsOf(control) ?? [];
    const whyNow = effects.some(({ why }) => why) ? outcome(effects, values).why : undefined;
    const wasSpent = control.hasAttribute("data-why");
    if (!whyNow && !wasSpent) continue;
    // The server may have a reason of its own, which no effect declares.
    const isDeclared = !wasSpent || outcome(effects, served).why;
    if (isDeclared) {
      setSpent(control, whyNow ?? null);
    } else if (!whyNow && liftsDoubts && sendsACommand(control)) {
      setSpent(control, null);
      setAttribute(control, "data-js-doubtful", "");
    }
  }
});
