// The site's menu and a piece's contents. Each is a popover, or is opened from here in a browser that has none.
"use strict";
{
  const menu = document.querySelector(".menu, .piece-contents");
  const button = document.querySelector(".menu-button, .contents-button");
  const isPopover = Boolean(button.popoverTargetElement);
  const isOpen = () => menu.matches(isPopover ? ":popover-open" : ".open");

  function show(open) {
    if (isPopover) return menu.togglePopover(open);
    if (!open && isOpen() && menu.contains(document.activeElement)) button.focus({ preventScroll: true });
    menu.classList.toggle("open", open);
    button.setAttribute("aria-expanded", open);
  }

  addEventListener("click", ({ target }) => {
    // The open menu lies over the page, and a link within the page would leave it there.
    if (menu.contains(target) && target.closest("a[href]")) show(false);
    else if (isPopover) return;
    else if (button.contains(target)) show(!isOpen());
    else if (!menu.contains(target) || target.matches(".menu-close")) show(false);
  });

  // The keyboard stays inside it while it is open.
  addEventListener("keydown", (event) => {
    if (!isOpen()) return;
    if (event.key === "Escape") show(false);
    if (event.key !== "Tab") return;
    const stops = [...menu.querySelectorAll("a[href], button")].filter((stop) => stop.getClientRects().length);
    const at = stops.indexOf(document.activeElement);
    const next = event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length;
    stops.at(next).focus();
    event.preventDefault();
  });
  // In a window wide enough to show it all the time, it has no button.
  addEventListener("resize", () => button.getClientRects().length || show(false));

  // The site's menu lists this page's sections.
  const entry = menu.querySelector("[aria-current]");
  const headings = document.querySelectorAll("main h2[id]");
  if (entry && headings.length > 1) {
    const list = document.createElement("ul");
    for (const heading of headings) {
      const link = list.appendChild(document.createElement("li")).appendChild(document.createElement("a"));
      link.href = "#" + encodeURIComponent(heading.id);
      link.textContent = heading.textContent;
    }
    entry.after(list);
  }
}
