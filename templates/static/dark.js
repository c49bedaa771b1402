// Tells dark.css whether the page is light or dark. Load it in <head>, not deferred, so that no page flashes white.
"use strict";
{
  const KEY = "travelkit.theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");

  // Firefox gives each page in a folder a storage of its own, but lets them share a cookie. No host is sent one.
  const hasCookie = location.protocol === "file:";
  const A_YEAR = 365 * 24 * 60 * 60;

  function remembered() {
    try {
      const cookie = hasCookie && document.cookie.split("; ").find((each) => each.startsWith(`${KEY}=`));
      return cookie ? cookie.slice(KEY.length + 1) : localStorage.getItem(KEY);
    } catch {
      return null; // this browser keeps nothing
    }
  }

  function remember(theme) {
    // Switching back to what the system has means following the system again.
    const choice = theme === systemTheme() ? "" : theme;
    try {
      if (hasCookie) document.cookie = `${KEY}=${choice}; path=/; max-age=${A_YEAR}; samesite=lax`;
      localStorage.setItem(KEY, choice);
    } catch {
      // The choice lasts for this page only.
    }
  }

  function show(theme) {
    root.dataset.theme = theme;
    document.querySelector(".dark-switch")?.setAttribute("aria-pressed", theme === "dark");
  }

  const refresh = () => show(remembered() || systemTheme());
  refresh();
  system.addEventListener("change", refresh);
  for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, refresh);
  addEventListener("click", ({ target }) => {
    if (!target.closest(".dark-switch")) return;
    show(root.dataset.theme === "dark" ? "light" : "dark");
    remember(root.dataset.theme);
  });
}
