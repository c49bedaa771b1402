// Tells dark.css whether the page is light or dark. Load it in <head>, not deferred, so that no page flashes white.
"use strict";
{
  const KEY = "travelkit.theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");

  function remembered() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null; // this browser keeps nothing
    }
  }

  function remember(theme) {
    try {
      // Switching back to what the system has means following the system again.
      if (theme === systemTheme()) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, theme);
    } catch {
      // The choice lasts for this page only.
    }
  }

  function show(theme) {
    root.dataset.theme = theme;
    document.querySelector(".dark-switch")?.setAttribute("aria-pressed", theme === "dark");
  }

  const refresh = () => show(remembered() ?? systemTheme());
  refresh();
  system.addEventListener("change", refresh);
  for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, refresh);
  addEventListener("click", ({ target }) => {
    if (!target.closest(".dark-switch")) return;
    show(root.dataset.theme === "dark" ? "light" : "dark");
    remember(root.dataset.theme);
  });
}
