// Searches SEARCH_INDEX. Its text is only ever put into text nodes, so none of it can become markup.
"use strict";
{
  const MOST_RESULTS = 12;
  const EXCERPT = { before: 40, after: 110 };
  // How well a word on the page answers a word that was typed.
  const MATCH = { same: 1, otherForm: 0.9, start: 0.5 };
  // What a match is worth in each place. One in the text is worth up to 1.
  const WORTH = { heading: 2, wholeHeading: 4, page: 0.3, phrase: 1 };
  const COMMON = new Set(
    `a an and are at be being by can do does for get getting how i if in is it its me my of on or our s the their them
    they to us we what when where which who why with you`.split(/\s+/),
  );
  // Letters that Unicode does not split into a plain letter and an accent.
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", æ: "ae", œ: "oe", ß: "ss" };
  // In a script that has no spaces, each character counts as a word.
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
  const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");

  // Words

  const fold = (word) =>
    word.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
  const wordsIn = (text) => (text.match(WORD) ?? []).map(fold);
  const telling = (words) => (words.every((word) => COMMON.has(word)) ? words : words.filter((word) => !COMMON.has(word)));

  // The same for "chase", "chases" and "chasing", for "wolf" and "wolves", and for "navigator" and "navigation".
  const stem = (word) =>
    word
      .replace(/(.[la])ves$/, "$1f")
      .replace(/(..)ie[sd]$/, "$1y")
      .replace(/(..[^su])s$/, "$1")
      .replace(/(...)(?:ing|ed|ly|y)$/, "$1")
      .replace(/(...at)(?:ion|or)$/, "$1")
      .replace(/(...)e$/, "$1")
      .replace(/([^\d])\1$/, "$1");

  // Whether a few letters added, dropped, changed or swapped turn one word into the other.
  function isNear(one, other, slips) {
    if (one === other) return true;
    if (!slips || Math.abs(one.length - other.length) > slips) return false;
    if (one[0] === other[0]) return isNear(one.slice(1), other.slice(1), slips);
    const swapped = one[0] === other[1] && one[1] === other[0];
    const skips = [[1, 1], [1, 0], [0, 1], ...(swapped ? [[2, 2]] : [])];
    return skips.some(([mine, theirs]) => isNear(one.slice(mine), other.slice(theirs), slips - 1));
  }

  // Ranking

  let passages;
  let stems; // of every word in the index

  function prepare() {
    passages = SEARCH_INDEX.map((passage) => ({
      ...passage,
      words: { heading: telling(wordsIn(passage.heading)), page: wordsIn(passage.page), text: wordsIn(passage.text) },
    }));
    const every = new Set(passages.flatMap(({ words }) => Object.values(words).flat()));
    stems = new Map([...every].map((word) => [word, stem(word)]));
  }

  // The words in the index that answer one typed word, each with how well it does.
  function answersTo(typed) {
    const answers = new Map();
    const typedStem = stem(typed);
    for (const [word, wordStem] of stems) {
      if (word === typed) answers.set(word, MATCH.same);
      else if (wordStem === typedStem) answers.set(word, MATCH.otherForm);
      else if (word.startsWith(typed)) answers.set(word, MATCH.start);
    }
    const mostSlips = /\d/.test(typed) ? 0 : Math.min(2, Math.floor(typed.length / 4));
    for (let slips = 1; slips <= mostSlips && !answers.size; slips++) {
      const near = [...stems].filter(([word]) => isNear(typed, word, slips));
      const meant = new Set(near.map(([, wordStem]) => wordStem));
      for (const [word, wordStem] of stems) if (meant.has(wordStem)) answers.set(word, MATCH.otherForm);
    }
    return answers;
  }

  // For "pointcrawl", the answers to "point" and those to "crawl".
  function termsFor(typed) {
    const answers = answersTo(typed);
    for (let cut = 3; !answers.size && cut <= typed.length - 3; cut++) {
      const halves = [typed.slice(0, cut), typed.slice(cut)];
      if (stems.has(halves[0]) && answersTo(halves[1]).size) return halves.map(answersTo);
    }
    return [answers];
  }

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  function termScore({ heading, page, text }, term) {
    const best = (words) => Math.max(0, ...words.map((word) => term.get(word) ?? 0));
    const uses = sum(text.map((word) => term.get(word) ?? 0));
    // Each further use counts for less, and so does a use in a long passage.
    const inText = uses / (uses + 0.5 + text.length / 100);
    return WORTH.heading * best(heading) + WORTH.page * best(page) + inText;
  }

  function score({ words, weight }, terms, mayLack) {
    const scores = terms.map((term) => termScore(words, term));
    if (scores.filter((points) => !points).length > mayLack) return 0;
    const answered = words.heading.map((word) => Math.max(...terms.map((term) => term.get(word) ?? 0)));
    const wholeHeading = (sum(answered) / (answered.length || 1)) ** 2;
    const inOrder = terms[1] && words.text.some((_, at) => terms.every((term, n) => term.has(words.text[at + n])));
    return weight * (sum(scores) / terms.length + WORTH.wholeHeading * wholeHeading + (inOrder ? WORTH.phrase : 0));
  }

  // Best first. Equal scores keep the order of the menu.
  function ranked(terms, mayLack = 0) {
    const scored = passages.map((passage) => ({ passage, points: score(passage, terms, mayLack) }));
    const found = scored.filter(({ points }) => points).sort((one, other) => other.points - one.points);
    const tryFewer = !found.length && mayLack + 1 < terms.length / 2;
    return tryFewer ? ranked(terms, mayLack + 1) : found.map(({ passage }) => passage);
  }

  // The search box

  const form = document.querySelector("form.search");
  const input = form.querySelector("input");
  const results = form.querySelector(".results");
  const [status, list] = results.children;

  const matchesIn = (text, terms) => [...text.matchAll(WORD)].filter(([word]) => terms.some((term) => term.has(fold(word))));

  function marked(tag, text, terms) {
    const element = document.createElement(tag);
    let done = 0;
    for (const { 0: word, index } of matchesIn(text, terms)) {
      element.append(text.slice(done, index), Object.assign(document.createElement("mark"), { textContent: word }));
      done = index + word.length;
    }
    element.append(text.slice(done));
    return element;
  }

  function excerpt(text, terms) {
    const match = matchesIn(text, terms)[0]?.index ?? 0;
    const start = match > EXCERPT.before ? Math.min(match, text.indexOf(" ", match - EXCERPT.before) + 1 || match) : 0;
    const end = match + EXCERPT.after;
    return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  }

  function result(passage, terms) {
    const item = document.createElement("li");
    const link = item.appendChild(document.createElement("a"));
    link.href = form.dataset.root + passage.address;
    link.append(marked("strong", passage.heading, terms));
    if (passage.page !== passage.heading) link.append(" ", marked("small", passage.page, terms));
    link.append(marked("p", excerpt(passage.text, terms), terms));
    return item;
  }

  function search() {
    const typed = telling(wordsIn(input.value));
    results.hidden = !typed.length;
    if (results.hidden) return list.replaceChildren();
    if (!passages) prepare();
    const asOneWord = typed.join(""); // "look out" for "lookout"
    const terms = (stems.has(asOneWord) ? [asOneWord] : typed).flatMap(termsFor);
    const found = ranked(terms);
    const best = found.slice(0, MOST_RESULTS);
    list.replaceChildren(...best.map((passage) => result(passage, terms)));
    if (found.length > best.length) status.textContent = `The best ${best.length} of ${found.length} results`;
    else status.textContent = ["Nothing found", "1 result"][found.length] ?? `${found.length} results`;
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
