// What the sweep asks of a page: where to tap next, and whether every tap has its answer.

window.sweep = (() => {
  const LONGEST_WAIT_MS = 20_000;
  const BLUE_GHOSTS = 4;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const isLive = (control) =>
    !control.matches("[data-why], [hidden], :disabled, [data-targets='']");
  const pause = () => new Promise((go) => setTimeout(go, 5));
  const topPanel = () => all("dialog[open]").at(-1);

  let held = null;
  const send = window.fetch;
  window.fetch = async (...request) => {
    await held?.promise;
    return send(...request);
  };

  function fill(form) {
    let choices = 0;
    for (const field of all("input, textarea, select", form)) {
      if (field.type === "radio" && !field.validity.valid) field.checked = true;
      if (field.value || !field.required) continue;
      if (field.matches("select")) field.selectedIndex = ++choices;
      else field.value = field.type === "number" ? Math.max(3, field.min) : "Words";
    }
    for (const group of all("[data-most]", form))
      tick(all("input:enabled", group), Number(group.dataset.most));
    tick(
      [...form.elements].filter((field) => field.name === "blue[]"),
      BLUE_GHOSTS,
    );
  }

  function tick(boxes, wanted) {
    for (const box of boxes) {
      if (boxes.filter((each) => each.checked).length >= wanted) return;
      box.checked = true;
      box.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  function pickDice(button) {
    const wanted = JSON.parse(button.dataset.command).type === "move" ? 2 : 1;
    tick(all("[data-die]", button.closest("dialog")), wanted);
  }

  function buttonsOf(control) {
    if (control.matches("[data-with-dice]")) pickDice(control);
    if (!control.matches("form")) return [control];
    fill(control);
    const buttons = [...control.elements].filter((field) => field.type === "submit");
    // A form's main button is its last, but of a card's costs only the first can always be paid.
    return buttons[0]?.name === "cost" ? buttons : buttons.reverse();
  }

  function unfold(control) {
    for (let at = control; at; at = at.parentElement)
      if (at !== control && at.matches("details")) at.open = true;
  }

  const hits = (control, [x, y]) => control.contains(document.elementFromPoint(x, y));
  const middle = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];

  // The middles of a control's overlaps with those that its panel covers.
  function overOthers(control) {
    if (!control.closest("dialog")) return [];
    const box = control.getBoundingClientRect();
    return all("button[data-site]")
      .filter((other) => !other.closest("dialog") && isLive(other))
      .flatMap((other) => {
        const under = other.getBoundingClientRect();
        const [left, right] = [Math.max(box.left, under.left), Math.min(box.right, under.right)];
        const [top, bottom] = [Math.max(box.top, under.top), Math.min(box.bottom, under.bottom)];
        const point = middle({ left, right, top, bottom });
        return right - left > 8 && bottom - top > 8 ? [{ point, over: other.dataset.site }] : [];
      });
  }

  function spotsOn(control) {
    unfold(control);
    const centre = () => middle(control.getBoundingClientRect());
    if (!hits(control, centre()))
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    return [...overOthers(control), { point: centre() }].filter(({ point }) =>
      hits(control, point),
    );
  }

  // The spot to tap, or else a step towards it. In a panel, it prefers a spot above another
  // control, whose site ends with `over`.
  function aim(selector, over = "") {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const controls = all(selector).filter(isLive);
    const open = topPanel();
    const atHand = controls.filter((control) => (control.closest("dialog") ?? undefined) === open);
    let plain = null;
    for (const button of atHand.slice(0, 12).flatMap(buttonsOf).filter(isLive)) {
      const spots = spotsOn(button);
      const worst = spots.find((spot) => spot.over?.endsWith(over));
      if (worst) return described(button, worst);
      if (spots.length) plain ??= button;
      if (plain && !open) break;
    }
    if (plain) return described(plain, spotsOn(plain)[0]);
    return stepTo(
      controls.map((control) => control.closest("dialog")).filter((panel) => panel && !panel.open),
    );
  }

  function described(button, spot) {
    window.sweep.aimedAt = button;
    return { ...spot, isCounter: button.hasAttribute("data-counter"), face: faceOf(button) };
  }

  function faceOf(button) {
    const icon = button.querySelector("use")?.getAttribute("href").split("#")[1];
    return button.textContent.trim() || icon || "";
  }

  // A panel whose opener is not on the screen is opened by script.
  function stepTo(panels) {
    if (!panels.length) {
      const open = topPanel();
      open?.close();
      return open ? { again: true } : null;
    }
    const openers = panels.flatMap((panel) => all(`[data-open="${panel.id}"]`)).filter(isLive);
    for (const opener of openers.filter(
      (each) => (each.closest("dialog") ?? undefined) === topPanel(),
    )) {
      const spot = spotsOn(opener).at(-1);
      if (spot) return { opener: spot.point };
    }
    const outer = openers
      .map((opener) => opener.closest("dialog"))
      .filter((panel) => panel && !panel.open && !panels.includes(panel));
    if (outer.length) return stepTo(outer);
    if (topPanel()) topPanel().close();
    else panels[0].showModal();
    return { again: true };
  }

  let isLeaving = false;
  navigation.addEventListener("navigate", (event) => {
    isLeaving = !event.destination.sameDocument && event.downloadRequest === null;
  });

  async function settle() {
    held?.resolve();
    if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
    const script = document.querySelector('script[src$="js/table.js"]');
    const outbox = script && (await import(new URL("outbox.js", script.src)));
    const until = Date.now() + LONGEST_WAIT_MS;
    do {
      if (Date.now() > until) throw new Error("A tap got no answer.");
      await pause();
    } while (
      isLeaving ||
      outbox?.unshownTaps().length ||
      document.querySelector("[data-js-waiting]")
    );
  }

  return {
    aim,
    settle,
    // Keeps commands from leaving, as a slow network does.
    hold: () => {
      held = Promise.withResolvers();
    },
    isSpent: () => !isLive(window.sweep.aimedAt) || !window.sweep.aimedAt.isConnected,
  };
})();
