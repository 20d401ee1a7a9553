// Bring the wording of the entry that is being corrected into view beside its form.
(() => {
  const text = document.getElementById("original-text");
  const marked = text.querySelector("mark");
  if (marked) text.scrollTop = marked.offsetTop - text.clientHeight / 4;
  document.querySelector(".entry-form")?.scrollIntoView({ block: "center", behavior: "instant" });
})();
