// A form's fields as a command's arguments.
//
// `a.b` nests, and `a[]` gathers a list. Number and range fields give numbers, a checkbox with no
// value gives true or false, and `data-json` gives the value parsed. An empty number is left out.

export function readFields(form, submitter) {
  const values = {};
  for (const field of form.elements) {
    if (
      !field.name ||
      field.matches(":disabled") ||
      (field.type === "submit" && field !== submitter)
    )
      continue;
    const isList = field.name.endsWith("[]");
    const path = field.name.replace("[]", "").split(".");
    const last = path.pop();
    const holder = path.reduce((outer, step) => (outer[step] ??= {}), values);
    if (isList) holder[last] ??= [];
    const value = fieldValue(field);
    if (value === undefined) continue;
    if (isList) holder[last].push(value);
    else holder[last] = value;
  }
  return values;
}

function fieldValue(field) {
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (["checkbox", "radio"].includes(field.type) && !field.checked) return undefined;
  if (["number", "range"].includes(field.type) || "json" in field.dataset) {
    if (field.value === "") return undefined;
    return "json" in field.dataset ? JSON.parse(field.value) : Number(field.value);
  }
  return field.value;
}
