// Saves "After the game" as a campaign.yaml. What is in it is checked when the region is built.
"use strict";
{
  const box = document.querySelector("#after-the-game");

  // A JSON string is YAML too, once the characters that YAML bars or takes for line breaks are escaped.
  function quoted(value) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
  }

  function lineFor(blank) {
    const { field, under, list, kept = "null" } = blank.dataset;
    const typed = blank.previousElementSibling.value.trim();
    const before = JSON.parse(kept) ?? "";
    // What was typed stays one item, since only the region knows whether a comma is part of a name.
    const value = list === undefined ? typed || before : [...new Set([before, typed].flat())].filter(Boolean);
    if (value.length === 0) return "";
    return `${under ? `  ${quoted(field)}` : field}: ${quoted(value)}`;
  }

  function campaign() {
    const groups = new Map();
    for (const blank of box.querySelectorAll(".blank[data-field]")) {
      const { under } = blank.dataset;
      const line = lineFor(blank);
      if (line) groups.set(under, [...(groups.get(under) ?? (under ? [`${under}:`] : [])), line]);
    }
    return `${["campaign:", ...[...groups.values()].flat()].join("\n  ")}\n`;
  }

  // What is saved if the blank is left empty.
  for (const blank of box?.querySelectorAll("[data-kept]:not([data-list])") ?? []) {
    blank.previousElementSibling.placeholder = JSON.parse(blank.dataset.kept);
  }
  for (const button of box?.querySelectorAll(".save-campaign") ?? []) {
    button.hidden = false;
    button.addEventListener("click", () => saveFile("campaign", "yaml", campaign()));
  }
}
