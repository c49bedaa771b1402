// The menu: it lists this page's sections, and on a phone it keeps the keyboard to itself while it is open.
"use strict";
{
  const menu = document.querySelector(".menu");
  const entry = menu.querySelector("[aria-current]");
  const headings = document.querySelectorAll("main h2[id]");
  const close = () => menu.togglePopover?.(false);

  if (entry && headings.length > 1) {
    const list = document.createElement("ul");
    for (const heading of headings) {
      const link = list.appendChild(document.createElement("li")).appendChild(document.createElement("a"));
      link.href = "#" + encodeURIComponent(heading.id);
      link.textContent = heading.textContent;
    }
    // The open menu lies over the page, and a link within the page would leave it there.
    list.addEventListener("click", close);
    entry.after(list);
  }

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !menu.matches(":popover-open")) return;
    const stops = [...menu.querySelectorAll("a[href], button")];
    const at = stops.indexOf(document.activeElement);
    const next = event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length;
    stops.at(next).focus();
    event.preventDefault();
  });
  matchMedia("(min-width: 60rem)").addEventListener("change", close);
}
