// Drafts of playbooks, kept on this device for all its tables.
//
// A draft is `{id, name, fields, folds, at, isClosed}`. `fields` is the form as a query string.
// A closed one was saved or put away. The latest of those stay, since a save can be undone.

const PREFIX = "gray-city:playbook-draft:";
const CLOSED_KEPT = 20;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

export function draftCalled(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id));
  } catch {
    return null;
  }
}

// Newest first.
export function allDrafts() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => draftCalled(key.slice(PREFIX.length)))
      .filter(Boolean)
      .sort((one, other) => other.at - one.at);
  } catch {
    return [];
  }
}

// False if the browser has no storage, or no room.
export function keep(draft) {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, at: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function close(draft) {
  keep({ ...draft, isClosed: true });
  const closed = allDrafts().filter((each) => each.isClosed);
  for (const { id } of closed.slice(CLOSED_KEPT)) localStorage.removeItem(PREFIX + id);
}

// For a tap that saves a draft. What was written after that tap stays open.
export function closeIfSaved({ id, fields }) {
  const draft = draftCalled(id);
  if (draft && draft.fields === fields) close(draft);
}
