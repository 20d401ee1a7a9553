// Back restores what was typed into the fields, but the preview is that of the empty form.
addEventListener("pageshow", () => {
  const editor = document.querySelector("#message [hx-post]");
  const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (editor && isReturn) htmx.trigger(editor, "input");
});
