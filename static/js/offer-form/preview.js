// What the server makes of the form so far: the marked advert, the core, and who meets each row.
import { hint } from "./hints.js";
import { addRow, changed, element, field, form, isBlank, rowsOf, say } from "./rows.js";

const advert = document.getElementById("advert");
const [lines, status, useSelection] = ["lines", "status", "use-selection"].map((name) => advert.querySelector(`[data-${name}]`));
const RETRY_MS = 5000;
let latest = 0;
let shownAdvert;

async function post(address, body) {
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  body.delete("csrfmiddlewaretoken"); // nothing is saved, so a repeat needs no guard
  const response = await fetch(address, { method: "POST", body, headers });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function howManyMeet(meeting, isNamed) {
  if (!meeting) return isNamed ? gettext("Nobody on file meets %(name)s") : gettext("Nobody on file meets it");
  return isNamed
    ? ngettext("%(count)s of %(total)s on file meets %(name)s", "%(count)s of %(total)s on file meet %(name)s", meeting)
    : ngettext("%(count)s of %(total)s on file meets it", "%(count)s of %(total)s on file meet it", meeting);
}

function meeting(asks, people) {
  if (!people) return [];
  return asks.map(({ name, meeting }, at) => {
    const [count, total] = [meeting, people].map((one) => one.toLocaleString(document.documentElement.lang));
    const text = say(howManyMeet(meeting, asks.length > 1), { name, count, total });
    return element("span", (at ? " · " : "") + text, { className: meeting ? "" : "is-nobody" });
  });
}

function showRow(row, { lists_several: listsSeveral = false, asks = [] }, people) {
  const core = field(row, "core");
  const isCore = asks.some((one) => one.core);
  const isKnown = asks.length && !core.value;
  const decided = isCore ? gettext("Core (automatic)") : gettext("Not core (automatic)");
  core.options[0].text = isKnown ? decided : pgettext("core or not", "Automatic");
  core.classList.toggle("is-core", isCore);
  row.querySelector("[data-question]").hidden = !listsSeveral;
  row.querySelector("[data-meeting]").replaceChildren(...meeting(asks, people));
}

function showAdvert(html) {
  advert.hidden = !html;
  if (html === shownAdvert) return; // redrawing would drop a selection
  const focused = document.activeElement.dataset.use;
  lines.innerHTML = shownAdvert = html;
  if (focused) lines.querySelector(`[data-use="${focused}"]`)?.focus({ preventScroll: true });
}

export async function refresh() {
  const turn = ++latest;
  const answer = await post(form.dataset.preview, new URLSearchParams(new FormData(form))).catch(() => null);
  if (turn !== latest) return;
  if (!answer) {
    // Old counts beside changed rows would be wrong.
    for (const count of form.querySelectorAll("[data-meeting]")) count.replaceChildren();
    status.textContent = status.dataset.offline = gettext("Recruit could not be reached, so these marks may be out of date.");
    return void setTimeout(() => turn === latest && refresh(), RETRY_MS);
  }
  if (status.textContent === status.dataset.offline) status.textContent = "";
  for (const row of rowsOf(form)) showRow(row, answer.rows[row.dataset.row] ?? {}, answer.people);
  showAdvert(answer.advert);
}

function fill({ section: name, values }, isOptional) {
  const section = form.querySelector(`[data-rows="${name}"]`);
  const rows = rowsOf(section);
  const isSame = (row) => field(row, "name").value.trim().toLowerCase() === values.name.toLowerCase();
  if (rows.some((row) => !isBlank(row) && isSame(row))) return false;
  const row = rows.find(isBlank) ?? addRow(section);
  for (const [key, value] of Object.entries({ ...values, required: isOptional ? 0 : values.required })) {
    if (key !== "knockout") field(row, key).value = value ?? "";
  }
  row.classList.add("is-new");
  hint(field(row, "name"));
  return true;
}

async function use(passage, line) {
  const body = new URLSearchParams({ passage, description: form.elements.description.value });
  const rows = await post(form.dataset.passage, body).catch(() => null);
  if (!rows) return void (status.textContent = gettext("That could not be added. Check your connection, or choose fewer words."));
  const added = rows.filter((row) => fill(row, line?.hasAttribute("data-optional")));
  const names = (added.length ? added : rows).map(({ values }) => values.name || gettext("a degree")).join(", ");
  status.textContent = say(added.length ? gettext("Added: %(names)s.") : gettext("Already in the offer: %(names)s."), { names });
  changed();
}

function selected() {
  const selection = getSelection();
  const isInside = [selection.anchorNode, selection.focusNode].every((node) => lines.contains(node));
  return isInside ? selection.toString().trim() : "";
}

document.addEventListener("selectionchange", () => (useSelection.disabled = !selected()));
useSelection.addEventListener("pointerdown", (event) => event.preventDefault()); // keeps the selection
useSelection.addEventListener("click", () => use(selected(), getSelection().anchorNode.parentElement.closest("li")));
lines.addEventListener("click", ({ target }) => {
  const line = target.closest("li");
  if (target.matches("[data-use]")) use(line.querySelector("[data-passage]").textContent, line);
});
