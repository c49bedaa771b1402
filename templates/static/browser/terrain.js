// Shows one terrain's column of the day grid alone.
"use strict";
{
  const KEY = "terrain";
  // The way may cross any terrain, so these rows bear on every column. So does a row of sentences, which has no cells.
  const FOR_ALL = ".hours, .navigation, .reasons";
  const choice = document.querySelector(".bar .terrain-choice");
  const tables = [...document.querySelectorAll("table.days")];
  const cellsOf = (row) => [...row.querySelectorAll(":scope > td:not([colspan])")];

  const names = new Map(); // of the terrains, by their ids
  for (const cell of document.querySelectorAll("table.days [data-terrain]")) {
    names.set(cell.dataset.terrain, textOf(cell));
  }

  // Each row with cells, and the terrain of each cell, which the last row of names above it gives.
  function rowsOf(table) {
    let terrains = [];
    return [...table.rows].filter((row) => cellsOf(row).length).map((row) => {
      const cells = cellsOf(row);
      if (row.matches(".terrains")) terrains = cells.map((cell) => cell.dataset.terrain);
      return { row, cells, terrains };
    });
  }
  const grids = new Map(tables.map((table) => [table, rowsOf(table)]));

  function showAlone(table, rows, terrain) {
    // A terrain that is out of reach on one of the next days leaves that day whole.
    const alone = rows.some(({ terrains }) => terrains.includes(terrain));
    table.classList.toggle("one-terrain", alone);
    for (const { row, cells, terrains } of rows) {
      const narrowed = alone && !row.classList.toggle("for-all", row.matches(FOR_ALL));
      cells.forEach((cell, column) => {
        cell.classList.toggle("chosen", terrains[column] === terrain);
        cell.classList.toggle("other-terrain", narrowed && terrains[column] !== terrain);
      });
      // A row with an empty cell stays, since the party may be somewhere else by that time.
      row.classList.toggle("other-terrain", narrowed && !terrains.includes(terrain));
    }
  }

  function show() {
    for (const [table, rows] of grids) showAlone(table, rows, choice.value);
  }

  function choose(terrain) {
    // Days grow or shrink, so whatever is being read is held where it is.
    const isInView = (entry) => entry.getBoundingClientRect().bottom > innerHeight / 3;
    const reading = [...document.querySelectorAll(".day-grid, .card, .tick")].find(isInView);
    const top = reading?.getBoundingClientRect().top;
    choice.value = terrain;
    memory.set(KEY, terrain);
    show();
    if (top < innerHeight) scrollBy(0, reading.getBoundingClientRect().top - top);
  }

  for (const { row, cells, terrains } of [...grids.values()].flat()) {
    cells.forEach((cell, column) => {
      const terrain = terrains[column];
      const link = cell.querySelector("a.mark");
      link?.setAttribute("aria-label", [textOf(...row.cells[0].childNodes), names.get(terrain), textOf(link)].join(", "));
      if (row.matches(".terrains")) cell.addEventListener("click", () => choose(choice.value === terrain ? "" : terrain));
    });
  }
  for (const [id, name] of names) choice.add(new Option(name, id));
  choice.hidden = names.size < 2;
  choice.value = names.has(memory.get(KEY)) ? memory.get(KEY) : "";
  choice.addEventListener("change", () => choose(choice.value));
  show();
}
