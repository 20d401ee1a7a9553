// Rows of requirements, added and removed in place.
export const form = document.getElementById("offer-form");

export const rowsOf = (parent) => [...parent.querySelectorAll("[data-row]")];
export const field = (row, name) => row.querySelector(`[name="${row.dataset.row}-${name}"]`);
export const changed = () => form.dispatchEvent(new Event("change"));
export const say = (sentence, values) => interpolate(sentence, values, true);

export function element(tag, textContent, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent, ...properties });
}

export function isBlank(row) {
  const isDegree = row.closest("[data-rows]").dataset.rows === "education";
  return !field(row, "name").value.trim() && !(isDegree && field(row, "level").value);
}

export function addRow(section, number = section.querySelector("[name$='TOTAL_FORMS']").value++) {
  const list = section.querySelector("[data-list]");
  list.insertAdjacentHTML("beforeend", section.querySelector("template").innerHTML.replaceAll("__prefix__", number));
  return list.lastElementChild;
}

// Only what applies is shown: knock-outs on must-haves, and IT's groups where the offer uses them.
export function showState() {
  for (const row of rowsOf(form)) {
    row.classList.toggle("is-blank", isBlank(row));
    const isMust = field(row, "required").value === "1";
    row.querySelector("[data-knockout]").hidden = !isMust;
    field(row, "knockout").disabled = !isMust;
  }
  const groups = [...form.querySelectorAll("select[name$='-group']")];
  const byGroups = form.elements.method_0.value === "thesis";
  if (byGroups || groups.some((group) => group.value !== "tools")) form.classList.add("has-groups");
}

function addAndFocus(section) {
  const row = addRow(section);
  changed();
  field(row, "name").focus();
}

form.addEventListener("click", ({ target }) => {
  const section = target.closest("[data-rows]");
  if (target.matches("[data-add]")) addAndFocus(section);
  if (target.matches("[data-remove]")) {
    target.closest("[data-row]").remove();
    section.querySelector("[data-add]").focus();
    changed();
  }
});

// In a list, Enter means "next row"; saving half an offer by accident would be a surprise.
form.addEventListener("keydown", (event) => {
  const row = event.target.closest("[data-row]");
  if (event.key !== "Enter" || !row || !event.target.matches("input")) return;
  event.preventDefault();
  if (row.nextElementSibling) field(row.nextElementSibling, "name").focus();
  else if (!isBlank(row)) addAndFocus(row.closest("[data-rows]"));
});
