// The offer form: rows added and removed in place, and options that follow the method.
(() => {
  const form = document.getElementById("offer-form");

  function addRow(section) {
    const count = section.querySelector("[name$='TOTAL_FORMS']");
    const list = section.querySelector("[data-list]");
    const row = section.querySelector("template").innerHTML.replaceAll("__prefix__", count.value++);
    list.insertAdjacentHTML("beforeend", row);
    list.lastElementChild.querySelector("input").focus();
  }

  form.addEventListener("click", ({ target }) => {
    const section = target.closest("[data-rows]");
    if (target.matches("[data-add]")) addRow(section);
    if (target.matches("[data-remove]")) {
      target.closest("[data-row]").remove();
      section.querySelector("[data-add]").focus();
    }
  });

  // In a list, Enter means "next row"; saving half an offer by accident would be a surprise.
  form.addEventListener("keydown", (event) => {
    const row = event.target.closest("[data-row]");
    if (event.key !== "Enter" || !row || !event.target.matches("input")) return;
    event.preventDefault();
    if (row.nextElementSibling) row.nextElementSibling.querySelector("input").focus();
    else if (row.querySelector("input").value) addRow(row.closest("[data-rows]"));
  });

  const { method_0: method, profile } = form.elements;
  function showTextOptions() {
    const byText = method.selectedOptions[0].parentElement !== method.firstElementChild;
    for (const option of form.querySelectorAll("[data-text-option]")) option.hidden = !byText;
  }
  method.addEventListener("change", () => {
    showTextOptions();
    const { usualProfile, thesisProfile } = form.dataset;
    if ([usualProfile, thesisProfile].includes(profile.value)) {
      profile.value = method.value === "thesis" ? thesisProfile : usualProfile;
    }
  });
  showTextOptions();
})();
