// A row of a ranked table opens to its explanation, which is fetched only then.
document.addEventListener("click", ({ target }) => {
  const row = target.closest("tr.applicant");
  const opener = row?.querySelector("[data-explains]");
  const meantForMore = target !== opener && target.closest("a, button, input, .pick");
  if (!opener || meantForMore || (target !== opener && getSelection().toString())) return;

  const opening = opener.getAttribute("aria-expanded") === "false";
  opener.setAttribute("aria-expanded", opening);
  if (!opening) return row.nextElementSibling.remove();
  const opened = row.parentElement.insertRow(row.sectionRowIndex + 1);
  opened.className = "opened";
  const cell = opened.insertCell();
  cell.colSpan = row.cells.length;
  cell.textContent = gettext("Loading…");
  htmx.ajax("GET", opener.dataset.explains + location.search, { source: cell, target: cell });
});
