// Which applications are selected, each with the version that the user saw.
// The tab keeps it between pages. It holds numbers only, so nothing about a person is stored.
import { counted, facts, filterQuery, rows, table } from "./table.js";

const KEY = `selection:${table.dataset.url}`;
const kept = JSON.parse(sessionStorage.getItem(KEY));
// Under other filters, an action would reach rows that are no longer in sight.
const narrowedBy = () => String(new URLSearchParams([...filterQuery()].filter(([name]) => name !== "sort")));
export const selected = new Map(kept?.filters === narrowedBy() ? kept.versions : []);
const bar = document.getElementById("bulk");
const everyone = document.getElementById("select-matching");
const boxOf = (row) => row.querySelector(".pick input");

function select(row, on) {
  if (on) selected.set(row.dataset.id, row.dataset.version);
  else selected.delete(row.dataset.id);
}

export const selectedCount = () => counted(ngettext("%s selected", "%s selected", selected.size), selected.size);

export function clearSelection() {
  selected.clear();
  showSelection();
}

export function showSelection() {
  sessionStorage.setItem(KEY, JSON.stringify({ filters: narrowedBy(), versions: [...selected] }));
  for (const row of rows()) boxOf(row).checked = selected.has(row.dataset.id);
  const wholePage = rows().every((row) => boxOf(row).checked);
  const pageBox = document.getElementById("select-page");
  if (pageBox) pageBox.checked = wholePage;
  bar.hidden = !selected.size;
  const elsewhere = selected.size - rows().filter((row) => boxOf(row).checked).length;
  const unseen = counted(ngettext("(%s not on this page)", "(%s not on this page)", elsewhere), elsewhere);
  document.getElementById("bulk-count").textContent = selectedCount() + (elsewhere ? ` ${unseen}` : "");
  for (const button of bar.querySelectorAll("[data-show]")) {
    button.disabled = selected.size < button.dataset.fewest || selected.size > button.dataset.most;
  }
  if (everyone) {
    everyone.textContent = counted(gettext("Select all %s"), facts().count);
    everyone.hidden = !wholePage || selected.size >= facts().count;
  }
}

table.addEventListener("change", ({ target }) => {
  if (!target.closest(".pick")) return;
  const chosen = target.id === "select-page" ? rows() : [target.closest("tr")];
  for (const row of chosen) select(row, target.checked);
  showSelection();
});
table.addEventListener("redrawn", showSelection);

everyone?.addEventListener("click", () => {
  htmx.ajax("GET", `${table.dataset.matching}?${filterQuery()}`, { source: everyone, swap: "none" });
});
everyone?.addEventListener("htmx:afterRequest", ({ detail: { successful, xhr } }) => {
  if (!successful) return;
  for (const [id, version] of Object.entries(JSON.parse(xhr.responseText))) {
    if (!selected.has(id)) selected.set(id, version);
  }
  showSelection();
});
document.getElementById("select-none").addEventListener("click", clearSelection);
bar.addEventListener("click", ({ target }) => {
  if (!target.dataset.show) return;
  location.href = `${target.dataset.show}?ids=${[...selected.keys()]}${location.search.replace("?", "&")}`;
});

// The user now sees these rows as they are, also those decided on another page meanwhile.
for (const row of rows()) select(row, selected.has(row.dataset.id));
showSelection();
