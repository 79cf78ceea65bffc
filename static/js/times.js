// Dates and times by the reader's own clock. The server knows only UTC.
//
// `<time data-local>` shows the time today and the date on any other day. `data-local="day"`
// always shows the date, and `both` the date and the time.

import { locale } from "./words.js";

const FORMS = {
  time: { timeStyle: "short" },
  day: { month: "short", day: "numeric" },
  both: { dateStyle: "medium", timeStyle: "short" },
};

const utcOffset = () => -new Date().getTimezoneOffset();

function showTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const when = new Date(time.dateTime);
    const isToday = when.toDateString() === new Date().toDateString();
    const form = time.dataset.local || (isToday ? "time" : "day");
    const text = when.toLocaleString(locale, FORMS[form]);
    if (time.textContent !== text) time.textContent = text;
  }
}

showTimes();
addEventListener("screen:updated", showTimes);
addEventListener("htmx:after:swap", showTimes);

// The server dates a finished game by this.
// biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store needs a secure context.
document.cookie = [
  `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;samesite=lax`,
  location.protocol === "https:" ? "secure" : "",
].join(";");

// Where the server writes a date down, it is told how far this clock is from UTC.
addEventListener(
  "submit",
  ({ target: form }) => {
    if (form.elements.utc_offset) form.elements.utc_offset.value = utcOffset();
  },
  true,
);

addEventListener(
  "click",
  ({ target }) => {
    const link = target.closest?.("a[data-dated]");
    if (link) link.search = `utc_offset=${utcOffset()}`;
    const rematch = target.closest?.("button[id^=rematch]");
    if (rematch)
      rematch.dataset.command = JSON.stringify({
        ...JSON.parse(rematch.dataset.command),
        utc_offset: utcOffset(),
      });
  },
  true,
);
