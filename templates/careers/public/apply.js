// The form works without this. With it, neither a mistake nor a lost connection loses the file.
const section = document.getElementById("apply");
const form = () => section.querySelector("form");
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
let drawnAt = performance.now();

function showProblem(text) {
  const problem = document.getElementById("problem");
  if (text) problem.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  problem.hidden = false;
  problem.focus();
}

function redraw(fresh) {
  fresh.querySelector("[data-without-script]")?.remove();
  const { files } = form().elements.cv;
  form().replaceWith(fresh);
  fresh.elements.cv.files = files;
  drawnAt = performance.now();
}

async function send() {
  await sleep(drawnAt + 1000 * form().dataset.wait + 100 - performance.now());
  const response = await fetch(form().action, { method: "POST", body: new FormData(form()) });
  if (response.redirected) return location.assign(response.url);
  const html = (await response.text()).replace(/<head>.*?<\/head>/s, ""); // its style has another nonce
  const answer = new DOMParser().parseFromString(html, "text/html");
  const fresh = answer.querySelector("#apply form");
  if (fresh) redraw(fresh);
  // Without a reason, the answer is a proxy's.
  const { tooLarge, offline } = form().dataset;
  const reason = answer.getElementById("reason")?.textContent ?? (response.status === 413 ? tooLarge : offline);
  showProblem(fresh ? "" : reason);
}

section.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form().querySelector("button");
  const label = button.textContent;
  Object.assign(button, { disabled: true, textContent: form().dataset.sending });
  await send().catch(() => showProblem(form().dataset.offline));
  Object.assign(button, { disabled: false, textContent: label });
});

section.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  const { mostBytes, tooLarge } = form().dataset;
  target.setCustomValidity(target.files[0]?.size > mostBytes ? tooLarge : "");
  if (target.files.length) target.reportValidity();
});
