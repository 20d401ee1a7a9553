// The dialog that asks why someone is declined.
const dialog = document.getElementById("decline");
const title = document.getElementById("decline-title");
let asking = null;

// "close" comes late, when quick keys may have opened the dialog again. "submit" comes at once.
dialog?.addEventListener("submit", ({ target }) => asking.settle(target.elements.reason.value));
dialog?.addEventListener("close", () => dialog.open || asking.settle(null));

// `answer` gives the reason, or null. Whom it is about may be known only later.
export function askReason() {
  asking?.settle(null);
  const question = {
    name(who) {
      if (asking === question) title.textContent = interpolate(gettext("Decline %s"), [who]);
    },
    withdraw() {
      if (asking === question) dialog.close();
    },
  };
  question.answer = new Promise((resolve) => (question.settle = resolve));
  asking = question;
  title.textContent = gettext("Decline");
  // Closing would hand the focus back, and point at a row that waiting keys have since left.
  document.activeElement.blur();
  dialog.showModal();
  dialog.querySelector("[name=reason]").select();
  return question;
}
