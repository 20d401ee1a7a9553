// The CV as text or as its original pages. A link to #at-START-END highlights that passage.
(() => {
  const POLL_MS = 2000;
  const SLOWEST_POLL_MS = 20000;
  const text = document.getElementById("cv");
  const pages = document.getElementById("pages");
  const views = document.getElementById("cv-views");
  const spanOf = (hash) => hash.match(/^#at-(\d+)-(\d+)$/)?.slice(1).map(Number);
  let span = spanOf(location.hash);
  let loading = null;

  function show(view) {
    views.querySelector(`[value=${view.id}]`).checked = true;
    [text.hidden, pages.hidden] = [view !== text, view !== pages];
    return view === pages ? (loading ??= load(POLL_MS)) : null;
  }

  async function load(pause) {
    const fresh = document.createElement("template");
    try {
      const answer = await fetch(pages.dataset.url, { redirect: "error" });
      if (!answer.ok) throw new Error();
      fresh.innerHTML = await answer.text();
    } catch {
      loading = null; // choosing Original tries again
      if (!pages.querySelector("img")) show(text);
      return;
    }
    if (pages.querySelector("img")) addMarks(fresh.content);
    else pages.replaceChildren(fresh.content);
    if (pages.querySelector("[data-pending]")) setTimeout(load, pause, Math.min(pause * 1.2, SLOWEST_POLL_MS));
  }

  // A scan's marks come after its pictures, which must not be fetched again.
  function addMarks(fresh) {
    if (fresh.querySelector("[data-pending], [data-failed]")) return;
    const marks = fresh.querySelectorAll("svg");
    pages.querySelectorAll("svg").forEach((old, at) => old.replaceWith(marks[at] ?? old));
    pages.querySelector("[data-pending]")?.remove();
  }

  function mark(view) {
    const [start, end] = span;
    for (const passage of view.querySelectorAll("[data-start]")) {
      const [from, to] = [Number(passage.dataset.start), Number(passage.dataset.end)];
      // The text is cut at every edge, and the pages have a mark for each passage.
      passage.classList.toggle("pointed", view === text ? from < end && to > start : from === start && to === end);
    }
    return view.querySelector(".pointed");
  }

  async function point() {
    if (!text || !span) return;
    for (const quote of document.querySelectorAll("a.quote")) {
      quote.ariaCurrent = String(spanOf(quote.hash)) === String(span) ? "true" : null;
    }
    if (pages) await show(preferred());
    const onPage = pages && !pages.hidden && mark(pages);
    if (pages && !onPage) show(text); // such as a correction, which no page holds
    reveal(onPage ? pages : text, onPage || mark(text));
  }

  function reveal(view, passage) {
    if (!passage) return;
    if (getComputedStyle(view).overflowY !== "auto") return passage.scrollIntoView({ block: "center" });
    const top = Math.max(view.getBoundingClientRect().top, 0);
    const visible = Math.min(view.clientHeight, innerHeight - top);
    view.scrollTop += passage.getBoundingClientRect().top - top - visible / 3;
    // The end of the CV can lie below the window while the page's head is in sight.
    if (passage.getBoundingClientRect().bottom > innerHeight) passage.scrollIntoView({ block: "nearest" });
  }

  // On a phone a whole page is too small to read.
  function preferred() {
    const chosen = localStorage.getItem("cv-view") ?? (innerWidth < 576 ? text.id : pages.id);
    return chosen === text.id ? text : pages;
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#at-"]');
    if (!link || !text) return;
    event.preventDefault();
    span = spanOf(link.hash);
    point();
  });
  views?.addEventListener("change", async ({ target }) => {
    localStorage.setItem("cv-view", target.value);
    await show(preferred());
    if (span) reveal(preferred(), mark(preferred()));
  });
  if (pages) show(preferred());
  point();
})();
