// Runs before the first paint, so that the dark theme never flashes white.
(() => {
  const light = matchMedia("(prefers-color-scheme: light)");
  const root = document.documentElement;
  const chosen = () => {
    try {
      return localStorage.getItem("theme");
    } catch {
      return null;
    }
  };
  const follow = () => (root.dataset.theme = chosen() ?? (light.matches ? "light" : "dark"));
  follow();
  light.addEventListener("change", follow);
  addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-switch-theme]")) return;
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("theme", root.dataset.theme);
    } catch {
      // The choice then lasts for this page.
    }
  });
})();
