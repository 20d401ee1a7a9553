// Decisions, restorations and undo. Each waits its turn, and a failure leaves all as it was.
import { askReason } from "./reason.js";
import { selected, showSelection } from "./selection.js";
import { currentRow, facts, inTurn, refresh, table } from "./table.js";

const TOAST_MS = 12000;
const toast = document.getElementById("toast");
// The server says what Undo would take back, with every table and every answer.
let undoUrl = facts().undoUrl;
let undoIsKnown = true;
table.addEventListener("redrawn", () => ([undoUrl, undoIsKnown] = [facts().undoUrl, true]));

async function send(url, values = {}, onAccepted = () => {}) {
  toast.replaceChildren();
  await htmx.ajax("POST", url, { source: toast, target: toast, values });
  const answer = toast.firstElementChild;
  if (!answer) return; // it failed, and the reason must stay on screen
  [undoUrl, undoIsKnown] = [answer.dataset.undoUrl, true];
  if (!("refused" in answer.dataset)) onAccepted();
  setTimeout(() => answer.matches(".warning, :hover, :focus-within") || answer.remove(), TOAST_MS);
  await refresh();
}

function act(url, seen, values) {
  undoIsKnown = false; // it may be done although its answer never comes
  const whom = { applications: [...seen.keys()].join(), versions: [...seen.values()].join() };
  return send(url, { ...whom, ...values }, () => {
    for (const id of seen.keys()) selected.delete(id);
    showSelection();
  });
}

const seenIn = (row) => new Map(row ? [[row.dataset.id, row.dataset.version]] : []);

// A button means those whom it showed when clicked. A key means them as the keys before left them.
function targetOf(button) {
  const row = button
    ? (button.closest(".opened")?.previousElementSibling ?? button.closest(".applicant"))
    : !selected.size && currentRow();
  if (row) return { seen: seenIn(row), who: row.querySelector(".who a").textContent };
  return { seen: new Map(selected), who: `${selected.size} selected` };
}

export function decide(decision, button) {
  if (!table.dataset.decide) return;
  const clicked = button && targetOf(button);
  // Asked before its turn, or a reason typed while the server is busy would act as shortcuts.
  const question = decision === "decline" && askReason();
  inTurn(async () => {
    const { seen, who } = clicked ?? targetOf();
    if (!seen.size) return question && question.withdraw();
    let reason = "";
    if (question) {
      question.name(who);
      reason = await question.answer;
      currentRow()?.querySelector(".who a").focus({ preventScroll: true });
      if (reason === null) return;
    }
    await act(table.dataset.decide, seen, { decision, reason });
  });
}

export function undo() {
  inTurn(async () => {
    if (!undoIsKnown) await refresh();
    if (undoIsKnown && undoUrl) await send(undoUrl);
  });
}

document.getElementById("ask")?.addEventListener("submit", ({ target }) => {
  const form = new FormData(target);
  const values = { managers: form.getAll("managers"), question: form.get("question") };
  // With this table's own token, sending the same people again later is not taken for a repeat.
  values.csrfmiddlewaretoken = facts().token;
  const seen = new Map(selected);
  inTurn(async () => {
    await act(table.dataset.ask, seen, values);
    if (!selected.size) target.elements.question.value = "";
  });
});

document.addEventListener("click", ({ target }) => {
  const { decision, undo: shownUndoUrl, restore, dismiss } = target.dataset;
  if (decision) decide(decision, target);
  if (shownUndoUrl) inTurn(() => send(shownUndoUrl));
  if (restore !== undefined) {
    const { seen } = targetOf(target);
    // With this table's own token, the same tick on a later table is not taken for a repeat.
    const values = { withdraw: target.ariaChecked === "true", csrfmiddlewaretoken: facts().token };
    inTurn(() => act(table.dataset.clear, seen, values));
  }
  if (dismiss !== undefined) toast.replaceChildren();
});
