// Sends a click on the map with the form, and keeps the reader's place when the page comes back. No rule is here.
"use strict";
{
  const orders = document.querySelector("#orders");
  const map = document.querySelector(".scrolled");
  const KEY = "travelkit.scrolled";
  const remember = () => sessionStorage.setItem(KEY, JSON.stringify([scrollY, map?.scrollLeft ?? 0]));

  addEventListener("click", ({ target }) => {
    const spot = target.closest(".clickable [data-spot]");
    if (spot) {
      remember();
      orders.elements.add.value = spot.dataset.spot;
      orders.submit();
    } else if (target.closest(".asking a, .row-links a:not(.now), #next, #orders a")) {
      remember();
    }
  });
  orders?.addEventListener("submit", () => {
    orders.elements.add.value = "";
    remember();
  });
  orders?.elements.now?.addEventListener("change", () => orders.requestSubmit());

  const scrolled = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  addEventListener("load", () => {
    const shown = document.querySelector(".notices, :target");
    if (scrolled) scrollTo(0, scrolled[0]);
    shown?.scrollIntoView({ block: "nearest" });
    if (map) map.scrollLeft = scrolled?.[1] ?? map.scrollWidth * map.dataset.across - map.clientWidth / 2;
  });

  // A second click on a button that saves would only be told that the game has changed.
  for (const form of document.querySelectorAll("form[method=post]")) {
    form.addEventListener("submit", (event) => {
      if (form.dataset.sent) event.preventDefault();
      form.dataset.sent = "yes";
    });
    addEventListener("pageshow", () => delete form.dataset.sent);
  }
}
