// Preferences that belong to this device, whatever the table.

const unstored = new Map();

export function habit(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`gray-city:${name}`)) ?? unstored.get(name) ?? otherwise;
  } catch {
    return unstored.get(name) ?? otherwise;
  }
}

export function keepHabit(name, value) {
  unstored.set(name, value);
  try {
    localStorage.setItem(`gray-city:${name}`, JSON.stringify(value));
  } catch {
    // Without storage, it lasts for this page.
  }
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Ticking one box too many unticks another, the oldest first.
const tickedAt = new WeakMap();
export function keepAtMost(most, group, ticked) {
  tickedAt.set(ticked, performance.now());
  const boxes = [...group.querySelectorAll("input:checked:enabled")];
  boxes.sort((one, other) => (tickedAt.get(other) ?? 0) - (tickedAt.get(one) ?? 0));
  for (const box of boxes.slice(most)) box.checked = false;
}
