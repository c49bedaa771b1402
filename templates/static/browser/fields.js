// Puts a real field beside each printed box and blank, and remembers what is in it.
"use strict";
{
  const LONGEST_NAME = 70;
  const fields = new Map();
  const repeats = new Map();
  const earlier = document.querySelector(".bar .for-earlier-writing").content.firstElementChild.cloneNode(true);
  const TICKED = "true";

  // FNV-1a. It keeps keys short.
  function hash(text) {
    let sum = 0x811c9dc5;
    for (const letter of text) sum = Math.imul(sum ^ letter.codePointAt(0), 0x01000193);
    return (sum >>> 0).toString(36);
  }

  function counted(place) {
    repeats.set(place, (repeats.get(place) ?? 0) + 1);
    return repeats.get(place);
  }

  // A field is known by the id round it, and by its data-field or else its number there. An entry's data-version
  // says what it holds, so that no tick lands on whatever takes its place in a later build.
  function keyOf(printed, entry) {
    const { version } = entry.dataset;
    const place = entry.closest("[id]").id + (version ? `/${hash(version)}` : "");
    const { under, field = `#${counted(place)}` } = printed.dataset;
    return FIELD + [place, under, field].filter(Boolean).join("/");
  }

  function title(entry) {
    if (entry.dataset.day) return sentence("dayName", entry.dataset.day);
    if (entry.matches(".card")) return textOf(entry.querySelector(".tag"), entry.querySelector(".name"));
    const list = entry.matches(".tick") ? entry.parentElement : entry;
    return textOf(list.querySelector("h2, h4, .role, b")?.firstChild);
  }

  // The `words` are those printed beside it.
  function makeField(tag, printed, words) {
    const entry = printed.closest(".card, .tick, [id]");
    const number = counted(JSON.stringify([entry.closest("[id]").id, entry.dataset.version, words]));

    const field = document.createElement(tag);
    const name = words.slice(0, LONGEST_NAME);
    const parts = [title(entry), name, (!words || number > 1) && number];
    if (parts[0].includes(name)) parts[1] = "";
    field.setAttribute("aria-label", parts.filter(Boolean).join(", "));
    field.className = "field";
    field.autocomplete = "off";
    fields.set(field, keyOf(printed, entry));
    return field;
  }

  function addBox(box) {
    const parent = box.parentElement;
    const alone = parent.querySelector(":scope > .box ~ .box");
    const field = makeField("input", box, alone ? "" : textOf(parent));
    field.type = "checkbox";
    // The label makes a larger target than the box alone.
    const label = document.createElement("label");
    const isShort = parent.matches(".tag, .result, .unbroken, th");
    const labelled = isShort ? [...parent.childNodes] : [box, ...parent.querySelectorAll(":scope > .number")];
    box.before(label);
    label.append(field, ...labelled);
  }

  function addBlank(blank) {
    const siblings = [...blank.parentElement.childNodes];
    const isLong = blank.matches("[data-list], [data-field=notes]");
    const field = makeField(isLong ? "textarea" : "input", blank, textOf(...siblings.slice(0, siblings.indexOf(blank))));
    if (isLong) field.rows = 1;
    blank.before(field);
  }

  function addCell(cell) {
    const heading = textOf(cell.closest("table").tHead.rows[0].cells[cell.cellIndex]);
    const field = makeField("textarea", cell, heading);
    field.placeholder = heading;
    field.rows = 1;
    cell.append(field);
  }

  function toCrossOff(printed, words, ...contents) {
    const field = makeField("input", printed, words);
    field.type = "checkbox";
    const label = Object.assign(document.createElement("label"), { className: "to-cross-off" });
    label.append(field, ...contents);
    return label;
  }

  function addDate(cell) {
    const date = textOf(cell.closest(".month").querySelector("h4"), cell.firstChild);
    cell.append(toCrossOff(cell, date, ...cell.childNodes));
  }

  function addNotes(line) {
    const field = makeField("textarea", line, textOf(line.previousElementSibling));
    field.classList.add("for-notes");
    line.before(field);
  }

  // Writing whose blank has gone in a new build gets a field at the end of the page.
  function addEarlierWriting() {
    const placed = new Set(fields.values());
    const isWriting = (key) => memory.get(LABEL + key) || memory.get(key) !== TICKED;
    for (const key of memory.keys(FIELD).filter((each) => !placed.has(each) && isWriting(each))) {
      const name = memory.get(LABEL + key) || earlier.dataset.unnamed;
      const field = Object.assign(document.createElement("textarea"), { className: "field" });
      field.setAttribute("aria-label", name);
      earlier.appendChild(document.createElement("label")).append(name, field);
      fields.set(field, key);
      earlier.hidden = false;
      document.body.append(earlier);
    }
  }

  function rememberName(field) {
    // Each game has its own "After the game", and they are told apart by their days.
    const name = [field.closest(".after-game")?.dataset.days, field.getAttribute("aria-label")].filter(Boolean).join(". ");
    memory.set(LABEL + fields.get(field), field.value && name);
  }

  function remember(field) {
    const key = fields.get(field);
    if (field.type === "checkbox") return memory.set(key, field.checked ? TICKED : "");
    memory.set(key, field.value);
    rememberName(field);
  }

  function show() {
    addEarlierWriting();
    for (const [field, key] of fields) {
      if (field.type === "checkbox") field.checked = Boolean(memory.get(key));
      else field.value = memory.get(key);
      if (field.type !== "checkbox" && field.value && !memory.get(LABEL + key)) rememberName(field);
    }
    dispatchEvent(new Event("fields-shown"));
  }

  const kinds = {
    ".box": addBox,
    ".blank": addBlank,
    ".fill-in td:empty": addCell,
    ".month td:not(:empty)": addDate,
    "h4 + .ruled": addNotes,
  };
  for (const [selector, add] of Object.entries(kinds)) {
    // The guide's example is a picture of a card, and nothing to play from.
    const inPlay = `[id] :is(${selector}):not(.example *, .on-paper *)`;
    document.querySelectorAll(inPlay).forEach(add);
  }
  show();
  for (const event of ["pageshow", "storage"]) addEventListener(event, show);

  addEventListener("input", ({ target }) => fields.has(target) && remember(target));
  document.querySelector(".bar .keeping").hidden = !fields.size;
}
