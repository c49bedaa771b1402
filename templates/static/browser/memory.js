// What this browser remembers of one piece, and what the other scripts share.
"use strict";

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

  clear(keyStart) {
    const keys = this.use(Object.keys) ?? [];
    for (const key of keys) if (key.startsWith(this.prefix + keyStart)) localStorage.removeItem(key);
  },
};

// The bar's template holds every sentence, with {number} as its blank.
function sentence(name, number) {
  return document.querySelector(".bar").dataset[name].replace("{number}", number);
}

function textOf(...nodes) {
  return nodes.map((node) => node?.textContent ?? "").join(" ").replace(/\s+/g, " ").trim();
}
