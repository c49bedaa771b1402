// Lists the page's sections under its entry in the menu.
"use strict";
{
  const entry = document.querySelector(".menu [aria-current]");
  const headings = document.querySelectorAll("main h2[id]");
  if (entry && headings.length > 1) {
    const list = document.createElement("ul");
    for (const heading of headings) {
      const link = list.appendChild(document.createElement("li")).appendChild(document.createElement("a"));
      link.href = "#" + encodeURIComponent(heading.id);
      link.textContent = heading.textContent;
    }
    // On a phone the menu lies over the page, and a link within the page would leave it there.
    list.addEventListener("click", () => entry.closest(".menu").togglePopover?.(false));
    entry.after(list);
  }
}
