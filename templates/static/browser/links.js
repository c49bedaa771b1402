// Leads a link to a list on to its first unticked entry, starts a used-up list again, and offers the way back.
"use strict";
{
  const FROM_ANOTHER_PIECE = "?back";
  const wayBack = document.querySelector(".bar .way-back");
  const byId = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));
  const offers = new Map(); // to start again, by list

  function entriesOf(list) {
    const id = CSS.escape(list.id);
    return [...document.querySelectorAll(`:is(#${id}, [data-continues="${id}"]) > :is(.card, .tick)[id]`)];
  }

  const isTicked = (entry) => entry.querySelector("input")?.checked;
  const firstUnticked = (list) => entriesOf(list).find((entry) => !isTicked(entry));

  function offerToStartAgain(list) {
    const entries = entriesOf(list);
    // What comes up only once stays ticked.
    const once = list.dataset.once?.split(" ") ?? [];
    const reused = entries.filter((entry) => !once.includes(entry.id));
    if (!reused.length) return;
    const offer = document.querySelector(".bar .for-used-up").content.firstElementChild.cloneNode(true);
    offer.id = `${list.id}-used-up`;
    entries.at(-1).after(offer);
    offers.set(list, offer);

    const show = () => (offer.hidden = !entries.every(isTicked));
    for (const event of ["input", "fields-shown"]) addEventListener(event, show);
    show();
    offer.querySelector("button").addEventListener("click", () => {
      for (const entry of reused) entry.querySelectorAll("input:checked").forEach((box) => box.click());
      const { state } = history;
      location.replace(`#${reused[0].id}`);
      history.replaceState(state, "");
      showWayBack();
    });
  }

  // The words are kept in the browser's history, so they last through a reload and follow its own Back button.
  function showWayBack() {
    wayBack.hidden = !history.state?.back;
    wayBack.textContent = history.state?.back ?? "";
  }

  function follow(link, target) {
    const day = link.closest(".card, [data-day]")?.dataset.day;
    const hash = `#${(firstUnticked(target) ?? offers.get(target) ?? target).id}`;
    // Going to the address that the page already has would leave no step to go back by.
    history.replaceState(history.state, "", location.pathname);
    location.hash = hash;
    history.replaceState({ back: day ? sentence("backToDay", day) : sentence("back") }, "");
    showWayBack();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.matches(".bar a, .back") || link.host !== location.host || !link.hash) return;
    if (link.pathname !== location.pathname) {
      link.search = FROM_ANOTHER_PIECE;
    } else if (byId(link.hash)) {
      event.preventDefault();
      follow(link, byId(link.hash));
    }
  });

  document.querySelectorAll(".entries[id]").forEach(offerToStartAgain);
  if (location.search === FROM_ANOTHER_PIECE) {
    history.replaceState({ back: sentence("back") }, "", location.pathname + location.hash);
  }
  wayBack.addEventListener("click", () => history.back());
  addEventListener("popstate", showWayBack);
  showWayBack();
}
