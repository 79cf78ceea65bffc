// After a correction or a tie-break, the headline is brought into sight.

const headline = () => document.querySelector("#result > h2");
let said = headline()?.textContent;

// A frame later, since giving the focus back may scroll too.
const show = () => requestAnimationFrame(() => headline()?.scrollIntoView({ block: "center" }));

addEventListener("screen:updated", () => {
  const says = headline()?.textContent;
  if (says !== said) show();
  said = says;
});

addEventListener("close", ({ target }) => target.id === "correcting" && show(), true);
