// Searching ignores case, accents and apostrophes.

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

export const wordsIn = (field) => plain(field.value).split(/\s+/).filter(Boolean);

export function holdsAll(text, words) {
  const whole = plain(text);
  return words.every((word) => whole.includes(word));
}
