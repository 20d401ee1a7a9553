// Complete names from the lists, and say what else will count.
import { element, form, say, showState } from "./rows.js";

const LISTS = { skill: "skill,technology" };
const MOST_RELATED = 6;
const completions = document.getElementById("completions");

// Hints are a help and never needed for saving, so a failed request shows none.
async function ask(address, parameters) {
  try {
    return await (await fetch(`${address}?${new URLSearchParams(parameters)}`)).json();
  } catch {
    return [];
  }
}

async function complete(input) {
  const typed = input.value;
  const [, before = "", last] = typed.match(/^(.*\s(?:or|ou)\s+)?(.*)$/i);
  const terms = last ? await ask(form.dataset.complete, { kind: LISTS[input.dataset.kind] ?? input.dataset.kind, q: last }) : [];
  if (input.value !== typed) return;
  // A browser shows only options that contain what was typed, which an alias may not.
  const label = (name) => (name.toLowerCase().includes(last.toLowerCase()) ? "" : typed);
  completions.replaceChildren(
    ...terms.map(({ name }) => element("option", label(name), { value: before + name })),
  );
}

function describe(kind, { name, known, related }) {
  if (!known && kind === "skill") return "";
  if (!known) return say(gettext("“%(name)s” is not in the lists, so it is matched as written."), { name });
  if (!related.length || !["role", "area"].includes(kind)) return "";
  const shares = related.slice(0, MOST_RELATED).map(([other, share]) => `${other} ${Math.round(100 * share)} %`).join(", ");
  const count = related.length - MOST_RELATED;
  if (count <= 0) return say(gettext("Also counts towards %(name)s: %(shares)s."), { name, shares });
  const sentence = ngettext("Also counts towards %(name)s: %(shares)s and %(count)s more.", "Also counts towards %(name)s: %(shares)s and %(count)s more.", count);
  return say(sentence, { name, shares, count });
}

async function accept(input, role, title, button) {
  const { csrfmiddlewaretoken } = form.elements;
  const body = new URLSearchParams({ role, title, csrfmiddlewaretoken: csrfmiddlewaretoken.value });
  const response = await fetch(form.dataset.accept, { method: "POST", body }).catch(() => null);
  if (response?.status === 204) hint(input);
  else button.replaceWith(say(gettext("“%(title)s” could not be added."), { title }), " ");
}

async function suggest(input, role, line) {
  line.textContent = gettext("Looking…");
  const { titles = [], caveat = "" } = await ask(form.dataset.suggest, { role });
  line.replaceChildren(
    titles.length ? gettext("Add to this role's list, for all offers:") : gettext("No other title resembles it."),
    " ",
    ...titles.map((title) => element("button", `+ ${title}`, {
      type: "button", className: "tag", onclick: ({ target }) => accept(input, role, title, target),
    })),
    element("div", caveat),
  );
}

export async function hint(input, { setGroup = false } = {}) {
  const [row, kind, name] = [input.closest("[data-row]"), input.dataset.kind, input.value];
  const terms = name.trim() ? await ask(form.dataset.hints, { kind, name }) : [];
  if (input.value !== name) return;
  const group = row.querySelector("[name$='-group']");
  if (setGroup && group && !group.dataset.chosen && terms[0]?.group) group.value = terms[0].group;
  showState();
  const lines = [];
  for (const term of terms) {
    const text = describe(kind, term);
    if (text) lines.push(element("div", text));
    if (kind !== "role") continue;
    const line = element("div", "");
    line.append(element("button", say(gettext("Suggest titles like %(name)s"), term), {
      type: "button", className: "tag", onclick: () => suggest(input, term.name, line),
    }));
    lines.push(line);
  }
  row.querySelector("[data-hint]").replaceChildren(...lines);
}

form.addEventListener("focusin", ({ target }) => {
  if (!target.dataset.kind) return;
  completions.replaceChildren();
  target.setAttribute("list", completions.id);
});

const waiting = new WeakMap();
form.addEventListener("input", ({ target }) => {
  if (target.name.endsWith("-group")) target.dataset.chosen = "yes";
  if (!target.dataset.kind) return;
  complete(target);
  clearTimeout(waiting.get(target));
  waiting.set(target, setTimeout(() => hint(target, { setGroup: true }), 300));
});
