// The offer form: keeps its parts in step with what is typed.
import { hint } from "./hints.js";
import { remember, restore } from "./history.js";
import { refresh } from "./preview.js";
import { form, showState } from "./rows.js";

const PAUSE_MS = 350;
const { method_0: method, profile } = form.elements;
let waiting;

function showTextOptions() {
  const byText = method.selectedOptions[0].parentElement !== method.firstElementChild;
  for (const option of form.querySelectorAll("[data-text-option]")) option.hidden = !byText;
}

function update() {
  remember();
  refresh();
}

method.addEventListener("change", () => {
  showTextOptions();
  const { usualProfile, thesisProfile } = form.dataset;
  if ([usualProfile, thesisProfile].includes(profile.value)) {
    profile.value = method.value === "thesis" ? thesisProfile : usualProfile;
  }
});

for (const name of ["input", "change"]) {
  form.addEventListener(name, () => {
    showState();
    if (name === "change") remember();
    clearTimeout(waiting);
    waiting = setTimeout(update, PAUSE_MS);
  });
}

form.addEventListener("submit", () => {
  clearTimeout(waiting);
  remember({ sent: true });
});

const wasSent = restore();
showTextOptions();
showState();
remember({ sent: wasSent });
refresh();
for (const input of form.querySelectorAll("[data-kind]")) hint(input);
form.querySelector(".is-invalid, .requirement-row [role=alert]")?.scrollIntoView({ block: "center" });
