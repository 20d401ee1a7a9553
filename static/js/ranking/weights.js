// The what-if sliders.
const form = document.getElementById("weights");
const sliders = [...(form?.querySelectorAll("[type=range]") ?? [])];

export function trialWeights() {
  return form?.hasAttribute("data-trial") ? sliders.map(({ name, value }) => [name, value]) : [];
}

function showShares() {
  for (const set of form.querySelectorAll("fieldset")) {
    const own = sliders.filter((slider) => set.contains(slider));
    const sum = own.reduce((total, slider) => total + slider.valueAsNumber, 0);
    for (const slider of own) {
      const share = `${Math.round((100 * slider.valueAsNumber) / (sum || 1))}%`;
      slider.previousElementSibling.value = slider.ariaValueText = share;
    }
  }
  for (const button of form.querySelectorAll("[data-needs-trial]")) {
    button.disabled = !form.hasAttribute("data-trial");
  }
}

export function onWeightsChange(listener) {
  if (!form) return;
  const change = (trial) => {
    form.toggleAttribute("data-trial", trial);
    showShares();
    listener();
  };
  form.addEventListener("input", () => change(true));
  document.getElementById("end-trial").addEventListener("click", () => {
    for (const slider of sliders) slider.value = slider.dataset.saved;
    change(false);
  });
  showShares();
}
