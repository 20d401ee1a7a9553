// The table is drawn by the server. This keeps the user's place in it while it is redrawn.
import { inTurn } from "./turns.js";
import { trialWeights } from "./weights.js";

const POLL_MS = 1000;
const SLOWEST_POLL_MS = 15000;
const IDLE_POLL_MS = 3000;

export const table = document.getElementById("table");
const filters = document.getElementById("filters");
export const rows = () => [...table.querySelectorAll("tr.applicant")];
export const currentRow = () => table.querySelector("tr.current");
export const facts = () => table.firstElementChild.dataset;

let refreshWaits = false;
let wantedPage = null;
let poll;
let pause = POLL_MS;
let lastCount;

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
  poll = "live" in facts() ? setTimeout(refreshSoon, pause) : setTimeout(awaitFiles, IDLE_POLL_MS);
}

// Files may be dropped in another tab, or by a colleague, after this page was drawn.
async function awaitFiles() {
  const ask = async () => (await fetch(table.dataset.arrivals, { redirect: "error" })).json();
  const answer = document.hidden ? null : await ask().catch(() => null);
  if (answer && answer.stamp !== facts().stamp) refreshSoon();
  else watch();
}

function keepFiltersInLinks() {
  for (const link of document.querySelectorAll("[data-keeps-filters]")) link.search = filterQuery();
  for (const link of table.querySelectorAll("tbody a")) link.search = location.search;
  const afterSaving = document.querySelector("#weights [name=next]");
  if (afterSaving) afterSaving.value = `${table.dataset.url}?${filterQuery()}`;
}

export const counted = (words, count) => interpolate(words, [Number(count).toLocaleString(document.documentElement.lang)]);

const exported = document.getElementById("exported");
const everyApplicant = exported?.textContent;
function sayWhoIsExported() {
  const filtered = counted(gettext("Only those who pass your filters: %s"), facts().count);
  if (exported) exported.textContent = "filtered" in facts() ? filtered : everyApplicant;
}

// What stands above the rows may grow or shrink, and the rows must not move under the reader.
function rememberScroll() {
  const topOfRows = () => table.querySelector("tbody")?.getBoundingClientRect().top;
  const [before, scrolled] = [topOfRows(), scrollY];
  return () => {
    const follows = before < 0 && topOfRows() !== undefined;
    scrollTo({ top: follows ? scrollY + topOfRows() - before : scrolled, behavior: "instant" });
  };
}

const figuresOf = (row) => [...row.querySelectorAll(".total, .musts")].map((cell) => cell.textContent).join();

function rememberPlace() {
  const before = rows();
  const at = before.indexOf(currentRow());
  const openRows = [...table.querySelectorAll(".opened")].map((opened) => ({
    id: opened.previousElementSibling.dataset.id,
    figures: figuresOf(opened.previousElementSibling),
    opened,
  }));
  const hadFocus = Boolean(document.activeElement.closest("#table tbody"));

  return () => {
    const after = rows();
    const byId = new Map(after.map((row) => [row.dataset.id, row]));
    for (const { id, figures, opened } of openRows) {
      const opener = byId.get(id)?.querySelector("[data-explains]");
      if (!opener) continue;
      if (figuresOf(byId.get(id)) === figures) {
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

let restorePlace, restoreScroll;
table.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target === table) [restorePlace, restoreScroll] = [rememberPlace(), rememberScroll()];
});
table.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target !== table) return keepFiltersInLinks(); // an explanation has come
  history.replaceState(null, "", detail.xhr.responseURL);
  restorePlace();
  restoreScroll();
  keepFiltersInLinks();
  sayWhoIsExported();
  table.dispatchEvent(new Event("redrawn"));
});
for (const name of ["focusin", "mousedown"]) {
  table.addEventListener(name, ({ target }) => {
    const row = target.closest(".opened")?.previousElementSibling ?? target.closest(".applicant");
    pointAt(row, { focus: false });
  });
}
// So that Back returns to the row, as the link on the CV's page does.
table.addEventListener("click", ({ target }) => {
  const row = target.closest("tbody a") && currentRow();
  if (row) history.replaceState(null, "", `#applicant-${row.dataset.id}`);
});
addEventListener("pageshow", ({ persisted }) => persisted && refreshSoon());

keepFiltersInLinks();
sayWhoIsExported();
watch();
pointAt(rows().find((row) => location.hash === `#applicant-${row.dataset.id}`));
