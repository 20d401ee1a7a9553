// A typed note is saved before the page is left. If that fails, the page and the note stay.
(() => {
  const form = document.getElementById("note");
  const { text } = form.elements;
  const isTyped = () => text.value.trim() !== "";
  let onSaved = null;

  function saveThen(event, carryOn) {
    event.preventDefault();
    if (!form.reportValidity()) return;
    const isSaving = onSaved !== null;
    onSaved = carryOn;
    if (!isSaving) htmx.ajax("POST", form.action, { source: form, swap: "none" }).catch(() => {});
  }

  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    const carryOn = onSaved;
    onSaved = null;
    if (xhr.status !== 204) return;
    text.value = "";
    carryOn();
  });

  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented || !isTyped()) return;
    const { target, submitter } = event;
    saveThen(event, () => (target === form ? location.reload() : target.requestSubmit(submitter)));
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const staysHere = !link || link.target || link.getAttribute("href").startsWith("#");
    if (staysHere || event.ctrlKey || event.metaKey || event.shiftKey || !isTyped()) return;
    saveThen(event, () => location.assign(link.href));
  });

  // Back, a reload or closing the tab cannot wait for a save.
  addEventListener("beforeunload", (event) => isTyped() && event.preventDefault());
})();
