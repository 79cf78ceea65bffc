// Searching ignores case, accents and apostrophes, as sessions/services/search_terms.py does.

const ELIDED = /\p{L}+['’](?=[aeiouhyœ])/giu;

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(ELIDED, "")
    .replace(/['’]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe");

export const wordsIn = (field) => plain(field.value).split(/\s+/).filter(Boolean);

export function holdsAll(text, words) {
  const whole = plain(text);
  return words.every((word) => whole.includes(word));
}
