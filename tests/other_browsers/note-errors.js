// Keeps every error of this tab, from page to page, for the test to read.
(() => {
  const note = (error) =>
    sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\n`);
  addEventListener(
    "error",
    (event) => note(event.message ?? `Cannot load ${event.target.outerHTML}`),
    true,
  );
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`Blocked by ${event.violatedDirective}`),
  );
  console.error = (...words) => note(words.join(" "));
})();
