// Forms that send a command: with `data-command`, or with `hx-post`. Both go through the outbox.
//
// An accepted form resets and closes its panel, unless it has `data-stay`. Sending one that has
// `data-corrects` again, while it still waits, takes the first back.

import { readFields } from "./fields.js";
import { tell } from "./notices.js";
import { waitingTaps } from "./outbox.js";
import { countWaiting, labelOf, sendFrom } from "./taps.js";
import { inPlaceOf, takeBack } from "./undo.js";
import { whenSlow } from "./waiting.js";
import { msg } from "./words.js";

// What each form sent, while it still shows that.
const showing = new WeakMap();

addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-command")) return;
  event.preventDefault();
  submit(form, event.submitter, {
    ...JSON.parse(form.getAttribute("data-command")),
    ...readFields(form, event.submitter),
  });
});

// htmx checks the form and builds its request. The outbox then carries that in htmx's place.
addEventListener("htmx:config:request", (event) => {
  const { method, action, body, headers, form, submitter } = event.detail.ctx.request;
  if (method !== "POST" || !form || action !== `${document.body.dataset.url}commands`) return;
  event.preventDefault();
  submit(form, submitter, Object.fromEntries(body), {
    form: { action, headers, body: String(new URLSearchParams(body)) },
  });
});

const typedIn = (form) =>
  [...form.querySelectorAll("textarea, input")]
    .filter(
      (field) =>
        ["text", "textarea"].includes(field.type) &&
        field.value.trim() &&
        field.value !== field.defaultValue,
    )
    .map((field) => field.value)
    .join("\n");

async function submit(form, submitter, command, about = {}) {
  const content = about.form?.body ?? JSON.stringify(command);
  if (showing.get(form) === content) return tell(msg("That is already on its way."));
  showing.set(form, content);
  const corrects = form.hasAttribute("data-corrects")
    ? `${command.type}/${form.getAttribute("data-corrects")}`
    : undefined;
  const earlier = corrects && waitingTaps().find((tap) => tap.corrects === corrects);
  if (earlier) takeBack(earlier);

  const panel = form.closest("dialog");
  const named =
    [submitter, form].find((each) => each?.hasAttribute("data-label")) ??
    panel ??
    submitter ??
    form;
  const words = typedIn(form);
  const isShown = () => showing.get(form) === content;
  const showsWords = () =>
    isShown() && form.isConnected && panel?.open !== false && typedIn(form) === words;
  function release() {
    if (!isShown() || form.hasAttribute("data-stay")) return;
    showing.delete(form);
    HTMLFormElement.prototype.reset.call(form);
    form.closest("dialog")?.close();
  }

  const replaces = earlier ? inPlaceOf(earlier) : undefined;
  const outcome = sendFrom(form, command, {
    ...about,
    label: labelOf(named, command),
    corrects,
    replaces,
    words,
    showsWords,
  });
  // A refused form keeps what was typed, so it waits for its answer, but not for a dead network.
  if (form.hasAttribute("data-effects") && !words && !form.querySelector("[type=number]"))
    release();
  const stopWaiting = whenSlow(release);
  if (submitter) countWaiting(submitter, +1);
  const { error } = await outcome;
  if (submitter) countWaiting(submitter, -1);
  stopWaiting();
  if (!error) release();
  if (isShown()) showing.delete(form);
}
