// The ranking page: filters, decisions and keys.
import { clearSelection, selected, showSelection } from "./selection.js";
import { currentRow, inTurn, pointAt, refresh, refreshSoon, rows, table } from "./table.js";
import { onWeightsChange } from "./weights.js";

const TYPING_PAUSE_MS = 200;
const TOAST_MS = 12000;
const filters = document.getElementById("filters");
const toast = document.getElementById("toast");
const declineDialog = document.getElementById("decline");
const declineTitle = document.getElementById("decline-title");
const undoable = [];

let typing;
document.addEventListener("input", ({ target }) => {
  if (target.form !== filters) return;
  clearSelection(); // or an action would reach rows that are no longer in sight
  clearTimeout(typing);
  if (target.type === "search") typing = setTimeout(refreshSoon, TYPING_PAUSE_MS, { firstPage: true });
  else refreshSoon({ firstPage: true });
});
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  refreshSoon({ firstPage: true });
  inTurn(() => pointAt(rows()[0]));
});
onWeightsChange(refreshSoon);

async function send(url, values = {}) {
  toast.replaceChildren();
  await htmx.ajax("POST", url, { source: toast, target: toast, values });
  if (!toast.firstElementChild) return; // it failed, and the reason must stay on screen
  const undoUrl = toast.querySelector("[data-undo]")?.dataset.undo;
  if (undoUrl) undoable.push(undoUrl);
  const news = toast.querySelector(".dock-bar:not(.warning)");
  setTimeout(() => news?.matches(":hover, :focus-within") || news?.remove(), TOAST_MS);
  await refresh();
}

function askReason() {
  const { reason } = declineDialog.querySelector("form").elements;
  declineDialog.returnValue = "";
  declineTitle.textContent = "Decline";
  // Closing would hand the focus back, and point at a row that waiting keys have since left.
  document.activeElement.blur();
  declineDialog.showModal();
  reason.select();
  return new Promise((resolve) => {
    const answer = () => resolve(declineDialog.returnValue ? reason.value : null);
    declineDialog.addEventListener("close", answer, { once: true });
  });
}

// The decision is on `row`, or else on the selection, or else on the current row.
function decide(decision, row) {
  if (!table.dataset.decide) return;
  // Asked before its turn, or a reason typed while the server is busy would act as shortcuts.
  const asked = decision === "decline" ? askReason() : null;
  inTurn(async () => {
    const onSelection = !row && selected.size;
    const target = row ?? currentRow();
    const { id, version } = target?.dataset ?? {};
    const seen = onSelection ? new Map(selected) : new Map(id ? [[id, version]] : []);
    if (!seen.size) return asked && declineDialog.close();
    let reason = "";
    if (asked) {
      const who = onSelection ? `${seen.size} selected` : target.querySelector(".who a").textContent;
      declineTitle.textContent = `Decline ${who}`;
      reason = await asked;
      currentRow()?.querySelector(".who a").focus({ preventScroll: true });
      if (reason === null) return;
    }
    const [applications, versions] = [[...seen.keys()].join(), [...seen.values()].join()];
    for (const one of seen.keys()) selected.delete(one);
    showSelection();
    await send(table.dataset.decide, { applications, versions, decision, reason });
  });
}

function step(by) {
  const all = rows();
  const row = currentRow() ? all[all.indexOf(currentRow()) + by] : all[0];
  if (row) return pointAt(row);
  const turn = table.querySelector(by > 0 ? "[rel=next]" : "[rel=prev]");
  turn?.focus();
}

const undo = () => inTurn(() => undoable.length && send(undoable.pop()));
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

document.addEventListener("click", ({ target }) => {
  const { decision, undo: undoUrl, dismiss } = target.dataset;
  if (decision) decide(decision, target.closest(".opened")?.previousElementSibling);
  if (undoUrl) undo();
  if (dismiss !== undefined) toast.replaceChildren();
});
