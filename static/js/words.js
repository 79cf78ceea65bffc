// A script's text in the page's language. Pass plain strings in double quotes, which is how the
// server finds them: see sessions/screens/script_words.py.

const words = {};
for (const each of document.querySelectorAll("script[id^=words-of-]"))
  Object.assign(words, JSON.parse(each.textContent));

export const language = document.documentElement.lang;
// For dates and numbers. It keeps the browser's region, such as en-GB.
export const locale = navigator.languages.find((own) => own.startsWith(`${language}-`)) ?? language;

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);

export const msg = (text, values = {}) => filled(words[text] ?? text, values);

export const msgIn = (context, text, values = {}) =>
  filled(words[`${context}|${text}`] ?? text, values);

// The server sends the forms for some sample counts.
export function plural(one, many, count, values = {}) {
  const forms = Object.entries(words[one] ?? { 1: one, 2: many });
  const rules = new Intl.PluralRules(language);
  const [, form] = forms.find(([n]) => rules.select(n) === rules.select(count)) ?? forms.at(-1);
  return filled(form, { count, ...values });
}
