// Sends a click on the map with the form, and keeps the reader's place when the page comes back. No rule is here.
"use strict";
{
  const way = document.querySelector("#way");
  const map = document.querySelector(".scrolled");
  const KEY = "travelkit.place";
  const PARTS = "#map, #orders, #timeline, #solo, .card";
  const CONTROLS = "a, button, select, input:not([type=hidden])";
  const nameOf = (control) => (control.matches("a, button") ? control.textContent : control.name);

  function remember(control) {
    const part = control.closest(PARTS) ?? document.querySelector("#timeline");
    const top = part?.getBoundingClientRect().top;
    const place = { down: scrollY, across: map?.scrollLeft, part: part?.id, top, control: nameOf(control) };
    sessionStorage.setItem(KEY, JSON.stringify(place));
  }

  addEventListener("click", ({ target }) => {
    const spot = target.closest(".clickable [data-spot]");
    const link = target.closest('.day a[href^="/?"]');
    if (spot || link) remember(spot ?? link);
    if (spot) {
      way.elements.add.value = spot.dataset.spot;
      way.submit();
    }
  });
  addEventListener("submit", (event) => {
    const form = event.target;
    if (way) way.elements.add.value = "";
    if (form.method === "get" || form.id === "solo") {
      remember(form.contains(document.activeElement) ? document.activeElement : form);
    } else if (form.dataset.sent) {
      // A second click on a button that saves would only be told that the game has changed.
      event.preventDefault();
    }
    form.dataset.sent = "yes";
  });
  addEventListener("pageshow", () => [...document.forms].forEach((form) => delete form.dataset.sent));
  way?.elements.now?.addEventListener("change", () => way.requestSubmit());

  const was = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  const part = document.getElementById(was?.part);
  const notice = document.querySelector(".notices");
  const asked = document.getElementById(location.hash.slice(1) || null);

  // The control that was used, if it is still there, or else the next thing to answer.
  function nextFocus() {
    if (!was) return notice ?? asked ?? document.querySelector("#morning");
    const shown = asked ?? (part?.id === "map" ? way?.parentElement : part) ?? document.querySelector("#morning");
    const same = shown === part && [...part.querySelectorAll(CONTROLS)].find((it) => nameOf(it) === was.control);
    return same || shown?.querySelector("a.button") || shown;
  }

  function comeBack() {
    if (map) map.scrollLeft = was?.across ?? map.scrollWidth * map.dataset.across - map.clientWidth / 2;
    if (was) {
      scrollTo(0, was.down);
      if (part && was.down) scrollBy(0, part.getBoundingClientRect().top - was.top);
    }
    const focus = nextFocus();
    if (focus?.tabIndex < 0) focus.tabIndex = -1;
    focus?.focus({ preventScroll: true });
    // The map stays under the pointer for the next click, and the timeline where it was being read.
    const stays = !was || part?.id === "map" || focus?.id === "timeline";
    (notice ?? (stays ? null : focus))?.scrollIntoView({ block: "nearest" });
  }

  // Once before the page is first drawn, and again when its fonts have set its height.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate" || was) {
    comeBack();
    addEventListener("load", comeBack);
  }
}
