// A link to #at-START-END highlights that passage of the CV.
(() => {
  const cv = document.getElementById("cv");

  function point(hash) {
    const [, start, end] = (hash.match(/^#at-(\d+)-(\d+)$/) ?? []).map(Number);
    if (!cv || start === undefined) return false;
    for (const passage of cv.children) {
      const overlaps = passage.dataset.start < end && passage.dataset.end > start;
      passage.classList.toggle("pointed", overlaps);
    }
    for (const quote of document.querySelectorAll("a.quote")) {
      quote.ariaCurrent = quote.hash === hash ? "true" : null;
    }
    const first = cv.querySelector(".pointed");
    if (getComputedStyle(cv).overflowY === "auto") {
      const visible = Math.min(cv.clientHeight, innerHeight - cv.getBoundingClientRect().top);
      cv.scrollTop = first?.offsetTop - visible / 3;
    } else {
      first?.scrollIntoView({ block: "center" });
    }
    return true;
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#at-"]');
    if (link && point(link.hash)) event.preventDefault();
  });
  point(location.hash);
})();
