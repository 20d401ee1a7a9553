// A typed reason is not lost to a link, to Back, or to a connection that drops as it is sent.
(() => {
  const form = document.getElementById("verdict");
  const { reason } = form.elements;
  const banner = document.getElementById("request-failed");
  let isSent = false;

  form.addEventListener("submit", (event) => {
    isSent = navigator.onLine;
    if (isSent) return;
    event.preventDefault();
    banner.textContent = gettext("You are offline, so your verdict is not saved yet. Try again in a moment.");
    banner.hidden = false;
  });
  addEventListener("beforeunload", (event) => {
    if (!isSent && reason.value.trim() !== reason.defaultValue.trim()) event.preventDefault();
  });
})();
