// A typed reason is not lost to a connection that drops as it is sent.
(() => {
  const banner = document.getElementById("request-failed");

  document.getElementById("verdict").addEventListener("submit", (event) => {
    if (navigator.onLine) return;
    event.preventDefault();
    banner.textContent = gettext("You are offline, so your verdict is not saved yet. Try again in a moment.");
    banner.hidden = false;
  });
})();
