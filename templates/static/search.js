// Searches SEARCH_INDEX. Its text is only ever put into text nodes, so none of it can become markup.
"use strict";
{
  const MOST_RESULTS = 12;
  const [BEFORE, AFTER] = [40, 110];
  // Letters that Unicode does not split into a plain letter and an accent, and curly quotes.
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-" };

  const form = document.querySelector("form.search");
  const [input, results] = [form.querySelector("input"), form.querySelector(".results")];
  const [status, list] = results.children;
  let passages;

  // Lower case and without accents, each letter staying where it was so that matches can be marked.
  const fold = (text) =>
    text.replace(/[^ -@a-z]/g, (letter) => {
      const lower = letter.toLowerCase();
      return PLAIN[lower] ?? (/\p{M}/u.test(lower.normalize("NFD")) ? lower.normalize("NFD")[0] : lower[0]);
    });

  function prepared(passage) {
    const [heading, text] = [passage.heading.normalize(), passage.text.normalize()];
    return { ...passage, heading, text, folded: [heading, passage.page.normalize(), text].map(fold) };
  }

  function score({ folded: [heading, page, text] }, words) {
    const phrase = words.join(" ");
    // Equal scores keep the order of the menu, so a rule comes before the rulings on it.
    if (heading === phrase) return Number.MAX_SAFE_INTEGER;
    const scores = words.map(
      (word) => 20 * heading.includes(word) + 2 * page.includes(word) + Math.min(5, text.split(word).length - 1),
    );
    if (scores.includes(0)) return 0;
    return scores.reduce((a, b) => a + b) + 6 * text.includes(phrase);
  }

  function marked(tag, text, words) {
    const [element, folded] = [document.createElement(tag), fold(text)];
    for (let at = 0; at < text.length; ) {
      const word = words.find((word) => folded.startsWith(word, at));
      const part = text.slice(at, (at += word ? word.length : 1));
      element.append(word ? Object.assign(document.createElement("mark"), { textContent: part }) : part);
    }
    element.normalize();
    return element;
  }

  function excerpt({ text, folded }, words) {
    const match = words.map((word) => folded[2].indexOf(word)).find((at) => at >= 0) ?? 0;
    const start = match > BEFORE ? Math.min(match, text.indexOf(" ", match - BEFORE) + 1 || match) : 0;
    const end = match + AFTER;
    return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  }

  function result(passage, words) {
    const [item, link] = [document.createElement("li"), document.createElement("a")];
    link.href = form.dataset.root + passage.address;
    link.append(marked("strong", passage.heading, words));
    if (passage.page !== passage.heading) link.append(" ", marked("small", passage.page, words));
    link.append(marked("p", excerpt(passage, words), words));
    item.append(link);
    return item;
  }

  function search() {
    const words = fold(input.value.normalize()).split(/\s+/).filter(Boolean);
    results.hidden = !words.length;
    if (results.hidden) return list.replaceChildren();
    passages ??= SEARCH_INDEX.map(prepared);
    const found = passages.map((passage) => [score(passage, words), passage]).filter(([points]) => points);
    const best = found.sort(([a], [b]) => b - a).slice(0, MOST_RESULTS);
    list.replaceChildren(...best.map(([, passage]) => result(passage, words)));
    const count = found.length > best.length ? `The best ${best.length} of ${found.length}` : found.length;
    status.textContent = found.length ? `${count} ${found.length > 1 ? "results" : "result"}` : "Nothing found";
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !results.hidden) {
      const stops = [input, ...list.querySelectorAll("a")];
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
      event.preventDefault();
    } else if (event.key === "Escape") {
      input.focus();
      results.hidden = true;
    }
  }

  form.hidden = false;
  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("keydown", steer);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  for (const kind of ["click", "focusin"]) {
    document.addEventListener(kind, ({ target }) => {
      if (!form.contains(target) || (kind === "click" && list.contains(target))) results.hidden = true;
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
