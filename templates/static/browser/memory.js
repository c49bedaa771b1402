// What this browser remembers of one piece, and what the other scripts share.
"use strict";

// The starts of the keys of what is in a field, and of what that field was called.
const FIELD = "field.";
const LABEL = "label.";

const memory = {
  prefix: `travelkit.${document.querySelector(".bar").dataset.rememberedAs}`,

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
    return all.filter((key) => key.startsWith(this.prefix + start)).map((key) => key.slice(this.prefix.length)).sort();
  },
};

// The bar's template holds every sentence, with {number} as its blank.
function sentence(name, number) {
  return document.querySelector(".bar").dataset[name].replace("{number}", number);
}

function textOf(...nodes) {
  return nodes.map((node) => node?.textContent ?? "").join(" ").replace(/\s+/g, " ").trim();
}
