// A shelf is what this device keeps in localStorage for its seat at this table.
// Without storage, it lasts for the page.

const { code, seat } = document.body.dataset;

export function shelf(name) {
  const prefix = `${name}:${code}:${seat}:`;
  const unstored = new Map();
  const attempt = (work, otherwise) => {
    try {
      return work();
    } catch {
      return otherwise?.();
    }
  };
  const get = (key) =>
    unstored.get(key) ?? attempt(() => JSON.parse(localStorage.getItem(prefix + key))) ?? null;
  return {
    get,
    set(key, value) {
      unstored.delete(key);
      attempt(
        () => localStorage.setItem(prefix + key, JSON.stringify(value)),
        () => unstored.set(key, value),
      );
    },
    remove(key) {
      unstored.delete(key);
      attempt(() => localStorage.removeItem(prefix + key));
    },
    entries() {
      const stored = (attempt(() => Object.keys(localStorage)) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
      return [...new Set([...stored, ...unstored.keys()])].sort().map((key) => [key, get(key)]);
    },
  };
}
