// The shell's own text in the reader's language. The page holds it in every one: see
// site/shell_words.py. The choice is in the database, and is copied here for before Python runs.

import { NAME } from "./site.js";

const KEY = `${NAME}:language`;
const languages = JSON.parse(document.getElementById("languages").textContent);
const codes = Object.keys(languages);
const labels = [...document.querySelectorAll("[aria-label]")].map((element) =>
  element.getAttributeNode("aria-label"),
);
const texts = [...document.querySelectorAll("body *")]
  .flatMap((element) => [...element.childNodes])
  .filter((node) => node.nodeType === Node.TEXT_NODE);
const english = [...labels, ...texts].map((node) => [node, node.nodeValue.trim()]);

let chosen = "";
export let language = "en";

export const inWords = (text) => languages[language].words[text] ?? text;

// As Django picks one: "de-AT" takes "de", and "pt" takes "pt-br".
function nearest(wanted) {
  const [whole, base] = [wanted.toLowerCase(), wanted.toLowerCase().split("-")[0]];
  return (
    codes.findLast((code) => `${whole}-`.startsWith(`${code}-`)) ??
    codes.find((code) => code.startsWith(`${base}-`))
  );
}

function show() {
  language = [chosen, ...navigator.languages].map(nearest).find(Boolean) ?? "en";
  Object.assign(document.documentElement, { lang: language, dir: languages[language].dir });
  for (const [node, text] of english) if (text) node.nodeValue = inWords(text);
}

// An empty code leaves it to the browser.
export function noteChoice(code = chosen) {
  if (code === chosen) return;
  chosen = code;
  show();
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // The next start then follows the browser until Python answers.
  }
}

try {
  chosen = localStorage.getItem(KEY) ?? "";
} catch {
  // Storage is blocked, which the shell will say.
}
show();
addEventListener("languagechange", show);
