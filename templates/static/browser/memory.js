// What this browser remembers of one piece, and what the other scripts share.
"use strict";

// The starts of the keys of what is in a field, and of what that field was called.
const FIELD = "field.";
const LABEL = "label.";
// What stood for each piece in the keys and saved copies of earlier versions. They are never shown, and never change.
const OLD_KEYS = {
  next: "The next days", screen: "GM screen", flowcharts: "Flowcharts", map: "Map", notes: "Notes",
  almanac: "Almanac", journeys: "Journey logs", tables: "Reference tables", handouts: "Player handouts",
};

const memory = {
  prefix: `travelkit.${document.querySelector(".bar").dataset.rememberedAs}`,

  get oldPrefix() {
    return this.prefix.replace(/\/(\w+)\//, (_, piece) => `/${OLD_KEYS[piece] ?? piece}/`);
  },

  use(action) {
    try {
      return action(localStorage);
    } catch {
      document.querySelector(".bar .not-remembered").hidden = false;
      return null;
    }
  },

  get(key) {
    return this.use((store) => store.getItem(this.prefix + key)) ?? "";
  },

  set(key, value) {
    this.use((store) => (value ? store.setItem(this.prefix + key, value) : store.removeItem(this.prefix + key)));
  },

  keys(start) {
    const all = this.use(Object.keys) ?? [];
    const ours = all.filter((key) => key.startsWith(this.prefix + start)).map((key) => key.slice(this.prefix.length));
    return ours.sort(new Intl.Collator("en", { numeric: true }).compare);
  },
};

// Whatever is under an old key moves to its new one, unless that would write over something.
memory.use((store) => {
  const { prefix, oldPrefix } = memory;
  for (const old of Object.keys(store).filter((key) => key.startsWith(oldPrefix))) {
    const key = prefix + old.slice(oldPrefix.length);
    if (store.getItem(key)) continue;
    store.setItem(key, store.getItem(old));
    store.removeItem(old);
  }
});

// The bar's template holds every sentence, with {} as its blank.
function sentence(name, number) {
  return document.querySelector(".bar").dataset[name].replace("{}", number);
}

// A phone adds ".txt" to the name of anything that is called plain text.
function saveFile(name, kind, text) {
  const href = URL.createObjectURL(new Blob([text], { type: `application/${kind}` }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${kind}` }).click();
}

function textOf(...nodes) {
  return nodes.map((node) => node?.textContent ?? "").join(" ").replace(/\s+/g, " ").trim();
}
