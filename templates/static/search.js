// The search box. MiniSearch finds and ranks the passages of SEARCH_INDEX, in the language of SEARCH_WORDS.
// Their text is only ever put into text nodes, so none of it can become markup.
"use strict";
{
  const EXCERPT = { before: 40, after: 110 };
  // What a match is worth in each field. A name is a whole heading, or a whole phrase that a rule is known by.
  const BOOST = { names: 30, heading: 2, knownAs: 2, text: 1, page: 0.2 };
  const WORD_FIELDS = ["heading", "knownAs", "text", "page"];
  // With b at 0, a name counts the same however many others its passage has.
  const BY_NAME = { fields: ["names"], bm25: { k: 1.2, b: 0, d: 0.5 } };
  // The fewest letters that a word must have to be allowed one slip of typing, and two.
  const LETTERS_FOR_SLIPS = [4, 7];
  const SHORTEST_HALF = 3;
  const MOST_COMPLETIONS = 50;
  // Letters that Unicode does not split into a plain letter and an accent.
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", æ: "ae", œ: "oe", ß: "ss" };
  // In a script that has no spaces, each character counts as a word.
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
  const LETTERS = `(?:(?![${UNSPACED}ʼ])[\\p{L}\\p{N}\\p{M}])+`;
  const WORD = new RegExp(`[${UNSPACED}]|${LETTERS}`, "gu");
  const COMPOUND = new RegExp(`${LETTERS}(?:['’‘ʼ-]+${LETTERS})+`, "gu");

  // Words

  const fold = (word) =>
    word.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
  const wordsIn = (text) => (text.match(WORD) ?? []).map(fold);
  const joined = (compound) => wordsIn(compound).join("");
  // "O’Brien" can be found as "brien" and as "obrien".
  const tokensIn = (text) => [...wordsIn(text), ...(text.match(COMPOUND) ?? []).map(joined)];

  let stemmer;
  const stems = new Map();
  function stem(word) {
    if (!stems.has(word)) {
      const regular = stemmer.stemWord(word);
      const [plural, singular] = SEARCH_WORDS.plural_endings.find(([ending]) => regular.endsWith(ending)) ?? ["", ""];
      stems.set(word, regular.slice(0, regular.length - plural.length) + singular);
    }
    return stems.get(word);
  }

  const COMMON = SEARCH_WORDS.common.map((words) => words.map(fold));

  // Leaves out each kind of common word, as long as some other word is left.
  function telling(words) {
    for (const common of COMMON) {
      const others = words.filter((word) => !common.includes(word));
      if (others.length) words = others;
    }
    return words;
  }

  const asName = (words) => telling(words).map(stem).join("");
  const namesOf = (phrase) => [phrase, phrase.replace(COMPOUND, joined)].map((text) => asName(wordsIn(text)));

  // Finding

  let passages; // by their stems
  let spellings; // every word as it is written

  function prepare() {
    stemmer = SEARCH_WORDS.stemmer ? new globalThis[`${SEARCH_WORDS.stemmer}Stemmer`]() : { stemWord: (word) => word };
    const words = new Set();
    passages = new MiniSearch({
      fields: Object.keys(BOOST),
      tokenize: (text, field) => (field === "names" ? text.split(" ") : tokensIn(text)),
      processTerm: (word, field) => (field === "names" ? word : (words.add(word), stem(word))),
      searchOptions: {
        tokenize: (term) => [term],
        processTerm: (term) => term,
        fields: WORD_FIELDS,
        boost: BOOST,
        boostDocument: (id) => SEARCH_INDEX[id].weight,
      },
    });
    const named = (passage) => new Set([passage.heading, ...passage.known_as].flatMap(namesOf));
    passages.addAll(SEARCH_INDEX.map((passage, id) => (
      { ...passage, id, knownAs: passage.known_as.join(" "), names: [...named(passage)].join(" ") }
    )));
    spellings = new MiniSearch({ fields: ["id"], tokenize: (word) => [word] });
    spellings.addAll([...words].map((id) => ({ id })));
  }

  const bestScore = (word) => passages.search(stem(word), { fields: Object.keys(BOOST) })[0]?.score ?? 0;
  const spelt = (word, options) => spellings.search(word, options).map(({ id }) => id);
  const completions = (word) => spelt(word, { prefix: true }).slice(0, MOST_COMPLETIONS);

  // What to look for in place of a word that is nowhere: the nearest spelling, or the two words that it is made of.
  function corrected(word) {
    if (/\d/.test(word)) return [word];
    // MiniSearch counts two swapped letters as two slips, where a typist has made one.
    const letters = (each) => [...each].sort().join("");
    const swapped = () => spelt(word, { fuzzy: 2 }).filter((other) => letters(other) === letters(word));
    const halves = [...word].map((_, cut) => [word.slice(0, cut), word.slice(cut)]);
    const best = (near) => near.sort((one, other) => bestScore(other) - bestScore(one)).slice(0, 1);
    const guesses = [
      word.length >= LETTERS_FOR_SLIPS[0] && best([...spelt(word, { fuzzy: 1 }), ...swapped()]),
      halves.find((pair) => pair.every((half) => half.length >= SHORTEST_HALF && bestScore(half))),
      word.length >= LETTERS_FOR_SLIPS[1] && best(spelt(word, { fuzzy: 2 })),
    ];
    return guesses.find((guess) => guess?.length) ?? [word];
  }

  const anyOf = (...queries) => ({ combineWith: "OR", queries });
  const allOf = (...queries) => ({ combineWith: "AND", queries });

  // The hits, best first, and a sentence for each way in which they are not quite what was typed.
  function find(typed) {
    const notices = [];
    const asOneWord = typed.join(""); // "look out" for "lookout"
    const words = typed[1] && bestScore(asOneWord) > bestScore(asName(typed)) ? [asOneWord] : telling(typed);
    const meant = telling(words.flatMap((word) => {
      if (bestScore(word)) return [word];
      if (completions(word).length) {
        notices.push(sentence("begun", { typed: word }));
        return [word];
      }
      const instead = corrected(word);
      if (instead[0] !== word) notices.push(sentence("corrected", { typed: word, instead: instead.join(" ") }));
      return instead;
    }));
    const whole = passages.search(anyOf({ ...BY_NAME, queries: [asName(meant)] }, allOf(...meant.map(stem))));
    const begun = passages.search(allOf(...meant.map((word) => anyOf(...new Set([word, ...completions(word)].map(stem))))));
    let hits = [...whole, ...begun];
    if (!hits.length) {
      const names = { ...BY_NAME, queries: meant.map(stem), boost: { names: BOOST.heading } };
      hits = passages.search(anyOf(names, ...meant.map(stem)));
      if (hits.length) notices.push(sentence("some-words"));
    }
    const terms = new Set([...meant.map(stem), ...hits.flatMap((hit) => hit.terms)]);
    return { found: [...new Set(hits.map(({ id }) => SEARCH_INDEX[id]))], terms, notices };
  }

  // The search box

  const form = document.querySelector("form.search");
  const input = form.querySelector("input");
  const results = form.querySelector(".results");
  const [status, list] = results.children;

  const sentence = (name, blanks) => SEARCH_WORDS.sentences[name].replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

  function matchesIn(text, terms) {
    const answers = ([word]) => terms.has(stem(joined(word)));
    const compounds = [...text.matchAll(COMPOUND)].filter(answers);
    const isApart = ({ index }) => !compounds.some((whole) => whole.index <= index && index < whole.index + whole[0].length);
    const words = [...text.matchAll(WORD)].filter(answers).filter(isApart);
    return [...compounds, ...words].sort((one, other) => one.index - other.index);
  }

  function marked(tag, text, terms) {
    const whole = element(tag, "");
    let done = 0;
    for (const { 0: word, index } of matchesIn(text, terms)) {
      whole.append(text.slice(done, index), element("mark", word));
      done = index + word.length;
    }
    whole.append(text.slice(done));
    return whole;
  }

  function excerpt(text, terms) {
    const match = matchesIn(text, terms)[0]?.index ?? 0;
    const start = match > EXCERPT.before ? Math.min(match, text.indexOf(" ", match - EXCERPT.before) + 1 || match) : 0;
    const most = Math.max(match, EXCERPT.before) + EXCERPT.after;
    const space = text.lastIndexOf(" ", most);
    const end = most < text.length && space > match ? space : most;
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
    const typed = wordsIn(input.value);
    results.hidden = !typed.length;
    if (results.hidden) return list.replaceChildren();
    if (!passages) prepare();
    const { found, terms, notices } = find(typed);
    const best = found.slice(0, SEARCH_WORDS.counts.length - 1);
    list.replaceChildren(...best.map((passage) => result(passage, terms)));
    status.textContent = SEARCH_WORDS.counts[found.length] ?? sentence("best", { number: found.length });
    status.append(...notices.map((notice) => element("span", ` ${notice}`)));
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

  // This script fetches what it needs, so that a theme's own frame has only the one to name.
  const here = document.currentScript.src;
  const load = (file) => new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: new URL(file, here), onload }));
  });
  Promise.all(["vendor/minisearch/index.js", "vendor/snowball/base-stemmer.js"].map(load))
    .then(() => SEARCH_WORDS.stemmer && load(`vendor/snowball/${SEARCH_WORDS.stemmer.toLowerCase()}-stemmer.js`))
    .then(() => (form.hidden = false));
}
