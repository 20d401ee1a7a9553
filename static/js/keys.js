// Single-key shortcuts and dialogs. A page that handles a key itself cancels the "shortcut" event.
(() => {
  const TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A dialog's field keeps the focus for a moment after the dialog closes.
    const isTyping = event.target.matches(TYPING) && !event.target.closest("dialog");
    if (isTyping || document.querySelector("dialog[open]")) return;
    // Holding a key may walk down a list, and must not hire anyone.
    if (event.repeat && !"jk".includes(event.key)) return;
    const shortcut = new CustomEvent("shortcut", { detail: event.key, cancelable: true });
    if (!document.dispatchEvent(shortcut)) return event.preventDefault();
    const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
    if (!control) return;
    event.preventDefault();
    if (control.matches(TYPING)) control.focus();
    else control.click();
  });

  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-opens]");
    if (opener) document.getElementById(opener.dataset.opens).showModal();
    target.closest("[data-closes]")?.closest("dialog").close();
  });
})();
