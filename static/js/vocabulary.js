// The vocabulary's admin pages: completion of names, and suggested related roles.
(() => {
  const completeUrl = document.currentScript.dataset.complete;
  const options = Object.assign(document.createElement("datalist"), { id: "term-options" });
  document.body.append(options);

  let latest = 0;
  document.addEventListener("input", async ({ target }) => {
    if (!target.dataset.kind) return;
    target.setAttribute("list", options.id);
    const turn = ++latest;
    const typed = target.value;
    const query = new URLSearchParams({ kind: target.dataset.kind, q: typed });
    const response = await fetch(`${completeUrl}?${query}`).catch(() => null);
    const terms = response?.ok ? await response.json() : [];
    if (turn !== latest) return;
    // A browser hides options that lack the typed text, so one found by an alias gets it as a label.
    const label = (name) => (name.toLowerCase().includes(typed.toLowerCase()) ? "" : typed);
    options.replaceChildren(...terms.map(({ name }) => new Option(label(name), name)));
  });

  const panel = document.getElementById("suggestions");
  if (panel) showSuggestions();

  async function showSuggestions() {
    const related = document.querySelector(".inline-group");
    const names = () => [...related.querySelectorAll("tr:not(.empty-form) [data-kind]")];
    const status = panel.querySelector("[role=status]");
    const response = await fetch(panel.dataset.url).catch(() => null);
    if (!response?.ok) {
      status.textContent = gettext("Suggestions could not be loaded. Reload the page to try again.");
      return;
    }
    const listed = new Set(names().map((input) => input.value.toLowerCase()));
    const { titles: found, caveat } = await response.json();
    const titles = found.filter((title) => !listed.has(title.toLowerCase()));
    status.textContent = titles.length
      ? gettext("Choose one to add it to the related roles and save. You can then change its share.")
      : gettext("No other title resembles this one.");
    status.append(" ", caveat);
    for (const title of titles) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "button", textContent: `+ ${title}` });
      button.addEventListener("click", () => {
        related.querySelector(".add-row a").click();
        names().at(-1).value = title;
        document.querySelector("[name=_continue]").click();
      });
      panel.querySelector("ul").appendChild(document.createElement("li")).append(button);
    }
  }
})();
