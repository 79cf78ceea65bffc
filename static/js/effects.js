// The sums behind instant results. An effect is plain data that a control declares, and says what
// a tap does to one named value. docs/instant-results.md lists its fields.
//
// `values` maps names to numbers or text. Null means that only the server can tell.

const plain = (value) => (typeof value === "boolean" ? Number(value) : value);

// A value's name, or `@` and an argument of the command. `name=2` asks whether it is just that.
function read(term, values, order) {
  const [name, wanted] = term.split("=");
  const value = name.startsWith("@")
    ? (name
        .slice(1)
        .split(".")
        .reduce((holder, step) => holder?.[step], order) ?? 0)
    : (values.get(name) ?? null);
  if (value === null) return null;
  if (wanted !== undefined) return Number(String(plain(value)) === wanted);
  return Number.isNaN(Number(value)) ? value : Number(value);
}

// True, false, or null if it rests on a value that is not known.
function holds({ when = "", unless = "" }, values, order) {
  const each = (terms) =>
    terms
      .split(" ")
      .filter(Boolean)
      .map((term) => read(term, values, order));
  const [needed, barring] = [each(when), each(unless)];
  if (needed.includes(0) || barring.some(Boolean)) return false;
  return needed.includes(null) || barring.includes(null) ? null : true;
}

function valueAfter(effect, now, values, order) {
  if (effect.unknown) return null;
  if (effect.at) return effect.to[read(effect.at, values, order)] ?? null;
  const times = effect.per ? read(effect.per, values, order) : 1;
  if (times === null) return null;
  if ("to" in effect) return effect.per ? effect.to * times : plain(effect.to);
  if (!effect.by) return now;
  return now === null ? null : now + effect.by * times;
}

export const clamped = (value, { least = value, most = Infinity }) =>
  typeof value === "number" ? Math.min(Math.max(value, least), most) : value;

// What a tap would do: `{changes}`, or `{why}` the server would refuse it.
export function outcome(effects, before, order = {}) {
  const values = new Map(before);
  const changes = [];
  function change(of, next, isRelative) {
    const was = values.get(of);
    if (was === undefined || was === next) return;
    values.set(of, next);
    changes.push({ of, was, now: next, isRelative: isRelative && was !== null && next !== null });
  }
  for (const effect of effects) {
    if (effect.carries) changes.push(effect);
    if (!effect.of && holds(effect, before, order)) return { why: effect.why };
    const now = values.get(effect.of);
    const applies = now !== undefined && holds(effect, before, order);
    if (applies === false) continue;
    const wanted = valueAfter(effect, now, before, order);
    const allowed = clamped(wanted, effect);
    if (applies && effect.why && allowed !== wanted) return { why: effect.why };
    const next = applies || allowed === now ? allowed : null;
    change(effect.of, next, "by" in effect);
    if (effect.rest && (next === null || allowed !== wanted)) {
      const other = values.get(effect.rest);
      change(
        effect.rest,
        next === null || other === null || !applies ? null : other + wanted - allowed,
        true,
      );
    }
    for (const [other, factor] of Object.entries(effect.moves ?? {})) {
      const known = ![now, next, values.get(other)].includes(null);
      change(other, known ? values.get(other) + (next - now) * factor : null, true);
    }
  }
  return { changes };
}

// A tap is worked out from what is shown: this settles a toggle's direction, and fills in the
// arguments that say so.
export function asTapped(effects, values, command) {
  const order = { ...command };
  const settled = effects.map(({ again, sends, over, ...effect }) => {
    const now = values.get(effect.of);
    if (now === undefined || now === null) return effect;
    if (again !== undefined && now === plain(effect.to)) effect.to = again;
    if (sends) order[sends] = effect.to;
    if (over) order[over] = Array.isArray(order[over]) ? [now].filter((seen) => seen !== "") : now;
    return effect;
  });
  return { order, effects: settled };
}

// The effects that make these changes again, and that take them back.
export const repeated = (changes) =>
  changes.map((change) => asEffect(change, change.was, change.now));
export const reversed = (changes) =>
  changes
    .map((change) =>
      change.carries
        ? { ...change, of: change.to, to: change.of }
        : asEffect(change, change.now, change.was),
    )
    .reverse();

function asEffect(change, from, to) {
  if (change.carries) return change;
  if (to === null) return { of: change.of, unknown: true };
  return change.isRelative ? { of: change.of, by: to - from } : { of: change.of, to };
}
