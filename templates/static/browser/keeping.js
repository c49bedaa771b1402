// Saves a piece's ticks and writing to a file, since a browser may erase them. It loads and clears them too.
"use strict";
{
  const button = (name) => document.querySelector(`.bar .keeping .${name}`);
  const keys = () => [...memory.keys(FIELD), ...memory.keys(LABEL)];
  // A browser tells only its other pages of a change.
  const showChange = () => dispatchEvent(new Event("storage"));

  button("save").addEventListener("click", () => {
    const copy = { piece: memory.prefix, kept: Object.fromEntries(keys().map((key) => [key, memory.get(key)])) };
    saveFile(document.title.replace(/[^\p{L}\p{N}\p{M}]+/gu, "-"), "json", JSON.stringify(copy, null, 1));
  });

  function entriesIn(text) {
    try {
      const copy = JSON.parse(text);
      const isOurs = ([key, value]) => (key.startsWith(FIELD) || key.startsWith(LABEL)) && typeof value === "string";
      return [memory.prefix, memory.oldPrefix].includes(copy.piece) ? Object.entries(copy.kept).filter(isOurs) : null;
    } catch {
      return null;
    }
  }

  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  button("load").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (!chooser.files.length) return;
    const entries = entriesIn(await chooser.files[0].text());
    chooser.value = "";
    if (!entries) return alert(button("load").dataset.refusal);
    // What has been written since the copy was saved stays.
    for (const [key, value] of entries) if (!memory.get(key)) memory.set(key, value);
    showChange();
  });

  button("clear").addEventListener("click", () => {
    if (!confirm(button("clear").dataset.question)) return;
    for (const key of keys()) memory.set(key, "");
    showChange();
  });
}
