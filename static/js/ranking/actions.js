// What the table's buttons and keys do to applicants. Each action waits its turn.
import { askReason } from "./reason.js";
import { selected, selectedCount, showSelection } from "./selection.js";
import { connect, seenIn } from "./sending.js";
import { currentRow, facts, refresh, table } from "./table.js";
import { actInTurn } from "./turns.js";

const server = connect(table, refresh);
export const { undo } = server;

function act(url, seen, values) {
  return server.act(url, seen, values, () => {
    for (const id of seen.keys()) selected.delete(id);
    showSelection();
  });
}

// A button means those whom it showed when clicked. A key means them as the keys before left them.
function targetOf(button) {
  const row = button
    ? (button.closest(".opened")?.previousElementSibling ?? button.closest(".applicant"))
    : !selected.size && currentRow();
  if (row) return { seen: seenIn(row), who: row.querySelector(".who a").textContent };
  return { seen: new Map(selected), who: selectedCount() };
}

export function decide(decision, button) {
  if (!table.dataset.decide) return;
  const clicked = button && targetOf(button);
  // Asked before its turn, or a reason typed while the server is busy would act as shortcuts.
  const question = decision === "decline" && askReason();
  actInTurn(async () => {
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

document.getElementById("ask")?.addEventListener("submit", ({ target }) => {
  const form = new FormData(target);
  const values = { managers: form.getAll("managers"), question: form.get("question") };
  // With this table's own token, sending the same people again later is not taken for a repeat.
  values.csrfmiddlewaretoken = facts().token;
  const seen = new Map(selected);
  actInTurn(async () => {
    await act(table.dataset.ask, seen, values);
    if (!selected.size) target.elements.question.value = "";
  });
});

document.addEventListener("click", ({ target }) => {
  const { decision, restore } = target.dataset;
  if (decision) decide(decision, target);
  if (restore !== undefined) {
    const { seen } = targetOf(target);
    // With this table's own token, the same tick on a later table is not taken for a repeat.
    const values = { withdraw: target.ariaChecked === "true", csrfmiddlewaretoken: facts().token };
    actInTurn(() => act(table.dataset.clear, seen, values));
  }
});
