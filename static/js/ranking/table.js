// The table is drawn by the server. This keeps the user's place in it while it is redrawn.
import { trialWeights } from "./weights.js";

const POLL_MS = 1000;
const SLOWEST_POLL_MS = 15000;

export const table = document.getElementById("table");
const filters = document.getElementById("filters");
export const rows = () => [...table.querySelectorAll("tr.applicant")];
export const currentRow = () => table.querySelector("tr.current");
export const facts = () => table.firstElementChild.dataset;

let work = Promise.resolve();
let refreshWaits = false;
let wantedPage = null;
let poll;
let pause = POLL_MS;
let lastCount;

// One thing at a time, so that quick keys act on the table as the last action left it.
export function inTurn(step) {
  work = work.then(step).catch(() => {}); // recruit.js has shown the failure
  return work;
}

export function pointAt(row, { focus = true } = {}) {
  if (!row) return;
  currentRow()?.classList.remove("current");
  row.classList.add("current");
  if (focus) row.querySelector(".who a").focus();
}

export function filterQuery() {
  return new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
}

// However many slider moves arrive during a request, one more request answers them all.
export function refreshSoon({ firstPage = false } = {}) {
  if (firstPage) wantedPage = "1";
  if (refreshWaits) return;
  refreshWaits = true;
  inTurn(() => {
    refreshWaits = false;
    return refresh();
  });
}

export async function refresh() {
  const query = new URLSearchParams([...filterQuery(), ...trialWeights()]);
  const page = wantedPage ?? facts().page;
  wantedPage = null;
  if (page !== "1") query.set("page", page);
  const url = table.dataset.url + (query.size ? `?${query}` : "");
  try {
    await htmx.ajax("GET", url, { source: table, target: table });
  } finally {
    watch();
  }
}

// It asks less and less often while no rows arrive.
function watch() {
  clearTimeout(poll);
  pause = facts().count === lastCount ? Math.min(pause * 1.2, SLOWEST_POLL_MS) : POLL_MS;
  lastCount = facts().count;
  if ("live" in facts()) poll = setTimeout(refreshSoon, pause);
}

function keepFiltersInLinks() {
  for (const link of document.querySelectorAll("[data-keeps-filters]")) link.search = filterQuery();
  for (const link of table.querySelectorAll(".who a")) link.search = location.search;
}

function rememberPlace() {
  const before = rows();
  const at = before.indexOf(currentRow());
  const openRows = [...table.querySelectorAll(".opened")].map((opened) => ({
    id: opened.previousElementSibling.dataset.id,
    total: opened.previousElementSibling.querySelector(".total").textContent,
    opened,
  }));
  const hadFocus = Boolean(document.activeElement.closest("#table tbody"));

  return () => {
    const after = rows();
    const byId = new Map(after.map((row) => [row.dataset.id, row]));
    for (const { id, total, opened } of openRows) {
      const opener = byId.get(id)?.querySelector("[data-explains]");
      if (!opener) continue;
      if (byId.get(id).querySelector(".total").textContent === total) {
        byId.get(id).after(opened);
        opener.setAttribute("aria-expanded", "true");
      } else {
        opener.click();
      }
    }
    if (at < 0) return;
    // A row that a decision took out of the filter hands its place to the next.
    const row = byId.get(before[at].dataset.id) ?? after[Math.min(at, after.length - 1)];
    pointAt(row, { focus: false });
    if (hadFocus) row?.querySelector(".who a").focus({ preventScroll: true });
  };
}

let restorePlace;
table.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target === table) restorePlace = rememberPlace();
});
table.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target !== table) return;
  history.replaceState(null, "", detail.xhr.responseURL);
  keepFiltersInLinks();
  restorePlace();
  table.dispatchEvent(new Event("redrawn"));
});
for (const name of ["focusin", "mousedown"]) {
  table.addEventListener(name, ({ target }) => {
    const row = target.closest(".opened")?.previousElementSibling ?? target.closest(".applicant");
    pointAt(row, { focus: false });
  });
}

keepFiltersInLinks();
watch();
pointAt(rows().find((row) => location.hash === `#applicant-${row.dataset.id}`));
