// What every page needs: a failed background request must be seen, never swallowed.
(() => {
  const banner = document.getElementById("request-failed");
  const reasons = {
    0: gettext("Recruit could not be reached. Check your connection and try again."),
    403: gettext("That was refused. Reload the page and try again."),
    404: gettext("That is no longer here. Reload the page."),
  };

  let failedVerb;

  // A page that refreshes itself must not wipe away the news that a save failed.
  document.addEventListener("htmx:afterRequest", ({ detail: { successful, requestConfig } }) => {
    if (!successful) failedVerb = requestConfig.verb;
    else if (failedVerb === "get" || requestConfig.verb !== "get") banner.hidden = true;
  });

  for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(name, ({ detail: { xhr } }) => {
      const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
      banner.textContent = explained
        ? xhr.responseText
        : reasons[xhr.status] ?? gettext("That did not work. Please try again.");
      banner.hidden = false;
    });
  }

  // A form that took typing is sent only once the server answers, or the browser's error page would
  // take its place. The page's other listeners hear only the submission that goes ahead.
  let asking = false;
  let isReached = false;
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (isReached || !form.matches("[data-guarded], [data-typed]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (asking) return;
    asking = true;
    const answer = await fetch(document.body.dataset.health, { redirect: "manual" }).catch(() => null);
    asking = false;
    isReached = answer !== null && answer.status < 500;
    banner.hidden = isReached;
    if (isReached) form.requestSubmit(submitter);
    else banner.textContent = gettext("Recruit could not be reached, so nothing was sent. What you typed is still here: try again.");
    isReached = false;
  }, { capture: true });

  // An ended session answers with the sign-in page, which must not land inside a table.
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (new URL(event.detail.xhr.responseURL).pathname === document.body.dataset.login) {
      event.preventDefault();
      location.reload();
    }
  });

  // On a narrow screen the tabs scroll sideways.
  const tab = document.querySelector(".tabs [aria-current]");
  if (tab) tab.parentElement.scrollLeft = tab.offsetLeft - innerWidth / 3;

  // By a double click's second half, a quick answer may have put another action under the pointer.
  document.addEventListener("click", (event) => {
    const acts = "form[method=post] button:not([type=button]), [data-decision], [data-undo], [data-restore]";
    if (event.detail < 2 || !event.target.closest(acts)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });

  // A browser cuts a long paste to `maxlength` and says nothing. Let in whole, it is refused aloud.
  for (const name of ["paste", "drop"]) {
    document.addEventListener(name, ({ target }) => {
      const { maxLength } = target;
      if (!(maxLength > 0)) return;
      target.removeAttribute("maxlength");
      setTimeout(() => (target.maxLength = maxLength));
    });
  }

  // `required` on ticks would demand each of them.
  for (const group of document.querySelectorAll("[data-tick-one]")) {
    const check = () =>
      group.elements[0].setCustomValidity(group.querySelector(":checked") ? "" : group.dataset.tickOne);
    group.addEventListener("change", check);
    addEventListener("pageshow", check);
  }

  document.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-print]")) print();
  });
})();
