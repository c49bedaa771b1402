// Leads a link to a list on to its first unticked entry, and offers the way back from any link.
"use strict";
{
  const FROM_ANOTHER_PIECE = "?back";
  const wayBack = document.querySelector(".bar .way-back");
  const contents = document.querySelector(".bar .piece-contents");
  const byId = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));

  function firstUnticked(list) {
    const id = CSS.escape(list.id);
    const entries = document.querySelectorAll(`:is(#${id}, [data-continues="${id}"]) > :is(.card, .tick)[id]`);
    return [...entries].find((entry) => !entry.querySelector("input")?.checked);
  }

  // The words are kept in the browser's history, so they last through a reload and follow its own Back button.
  function showWayBack() {
    wayBack.hidden = !history.state?.back;
    wayBack.textContent = history.state?.back ?? "";
  }

  function follow(link, target) {
    const day = link.closest("[data-day]")?.dataset.day;
    const hash = `#${(firstUnticked(target) ?? target).id}`;
    // Going to the address that the page already has would leave no step to go back by.
    history.replaceState(history.state, "", location.pathname);
    location.hash = hash;
    history.replaceState({ back: day ? sentence("backToDay", day) : sentence("back") }, "");
    showWayBack();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (contents.contains(link)) contents.togglePopover?.(false);
    if (link.matches(".bar a, .back") || link.host !== location.host || !link.hash) return;
    if (link.pathname !== location.pathname) {
      link.search = FROM_ANOTHER_PIECE;
    } else if (byId(link.hash)) {
      event.preventDefault();
      follow(link, byId(link.hash));
    }
  });

  if (location.search === FROM_ANOTHER_PIECE) {
    history.replaceState({ back: sentence("back") }, "", location.pathname + location.hash);
  }
  wayBack.addEventListener("click", () => history.back());
  addEventListener("popstate", showWayBack);
  showWayBack();
}
