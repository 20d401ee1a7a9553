// The ranking page: filters and keys.
import { decide, undo } from "./actions.js";
import { clearSelection } from "./selection.js";
import { currentRow, pointAt, refreshSoon, rows, table } from "./table.js";
import { inTurn } from "./turns.js";
import { onWeightsChange } from "./weights.js";

const TYPING_PAUSE_MS = 200;
const filters = document.getElementById("filters");

let typing;
document.addEventListener("input", ({ target }) => {
  if (target.form !== filters) return;
  if (target.name !== "sort") clearSelection(); // or an action would reach rows that are no longer in sight
  clearTimeout(typing);
  if (target.type === "search") typing = setTimeout(refreshSoon, TYPING_PAUSE_MS, { firstPage: true });
  else refreshSoon({ firstPage: true });
});
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  refreshSoon({ firstPage: true });
  inTurn(() => pointAt(rows()[0]));
});
table.addEventListener("click", ({ target }) => {
  if (target.dataset.sort === undefined) return;
  filters.elements.sort.value = target.dataset.sort;
  refreshSoon({ firstPage: true });
});
onWeightsChange(refreshSoon);

function step(by) {
  const all = rows();
  const row = currentRow() ? all[all.indexOf(currentRow()) + by] : all[0];
  if (row) return pointAt(row);
  const turn = table.querySelector(by > 0 ? "[rel=next]" : "[rel=prev]");
  turn?.focus();
}

const keys = {
  j: () => inTurn(() => step(1)),
  k: () => inTurn(() => step(-1)),
  o: () => inTurn(() => currentRow()?.querySelector("[data-explains]").click()),
  x: () => inTurn(() => currentRow()?.querySelector(".pick input").click()),
  a: () => decide("advance"),
  d: () => decide("decline"),
  u: undo,
};
document.addEventListener("shortcut", (event) => {
  if (!Object.hasOwn(keys, event.detail)) return;
  event.preventDefault();
  keys[event.detail]();
});
