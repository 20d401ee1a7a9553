// The form is kept in its history entry, so that Back and a reload find it as it was left.
import { addRow, form, rowsOf } from "./rows.js";

const sections = [...form.querySelectorAll("[data-rows]")];
const TOKEN = "csrfmiddlewaretoken";
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const keyOf = (control) => `${control.name} ${isTick(control) ? control.value : ""}`;
const controls = () => [...form.elements].filter((control) => control.name);

export function remember({ sent = false } = {}) {
  const numbers = (section) => rowsOf(section).map((row) => row.dataset.row.split("-").at(-1));
  const values = controls().map((one) => [keyOf(one), isTick(one) ? one.checked : one.value]);
  const offerForm = { sent, rows: sections.map(numbers), values: Object.fromEntries(values) };
  // The form's own address also turns the answer to a POST into a page that can be revisited.
  history.replaceState({ offerForm }, "", form.action);
}

// Returns whether what it brought back had been sent.
export function restore() {
  const [{ type }] = performance.getEntriesByType("navigation");
  const kept = history.state?.offerForm;
  if (!kept || type === "navigate") return false;
  const { version } = form.elements;
  if (kept.sent && kept.values[keyOf(version)] !== version.value) return false; // it was saved
  sections.forEach((section, at) => {
    section.querySelector("[data-list]").replaceChildren();
    for (const number of kept.rows[at]) addRow(section, number);
  });
  for (const control of controls()) {
    const value = kept.values[keyOf(control)];
    // With the token that it was sent with, sending the same form again counts once.
    if (value === undefined || (control.name === TOKEN && !kept.sent)) continue;
    control[isTick(control) ? "checked" : "value"] = value;
  }
  return kept.sent;
}
