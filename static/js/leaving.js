// Leaving a page loses neither what was typed on it nor the place in the list that led to it.
(() => {
  // A form with `data-guarded` asks first. Sending it, or a link inside it such as Cancel, is no loss.
  const isChanged = (field) => field.value.trim() !== field.defaultValue.trim();
  let leftThrough = null;
  document.addEventListener("submit", (event) => (leftThrough = event.defaultPrevented ? null : event.target));
  document.addEventListener("click", ({ target }) => (leftThrough = target.closest("a[href]")?.closest("form")));
  addEventListener("beforeunload", (event) => {
    const forms = [...document.querySelectorAll("form[data-guarded]")].filter((form) => form !== leftThrough);
    if (forms.some((form) => [...form.querySelectorAll("input, textarea")].some(isChanged))) event.preventDefault();
    leftThrough = null;
  });

  // The link back returns to the page as it was left, with its filters.
  const crumb = document.querySelector("a.crumb");
  if (crumb && !crumb.search && document.referrer) {
    const before = new URL(document.referrer);
    const leadsThere = before.origin === crumb.origin && before.pathname === crumb.pathname;
    if (leadsThere && before.pathname !== location.pathname) crumb.search = before.search;
  }
})();
