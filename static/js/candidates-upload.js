// Sends files in chunks, so that reading starts at once and a broken connection loses little.
(() => {
  const FIRST_CHUNK = 10, CHUNK_FILES = 100, CHUNK_BYTES = 16 * 2 ** 20, TRIES = 4;
  const language = document.documentElement.lang;
  const form = document.getElementById("drop-zone");
  const panel = document.getElementById("sending");
  const status = document.getElementById("sending-status");
  const bar = panel.querySelector("progress");
  const again = document.getElementById("sending-again");
  const waiting = []; // {path, file}; without a file when the browser could not open it
  let sending = false, report = null, chunkNumber = 0;
  let mostBytes = CHUNK_BYTES; // lowered when a proxy turns out to take less

  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  // Signing in again, in another tab, changes the token.
  const token = () =>
    document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? form.elements.csrfmiddlewaretoken.value;

  async function post(url, body) {
    for (let attempt = 1; ; attempt++) {
      const options = { method: "POST", body, headers: { "X-CSRFToken": token() }, redirect: "manual" };
      const response = await fetch(url, options).catch(() => null);
      if (response?.ok) return response;
      if (response?.status === 413) return null;
      const signedOut = response?.type === "opaqueredirect" || response?.status === 403;
      const diskIsFull = response?.status === 507;
      if (!signedOut && !diskIsFull && attempt < TRIES) {
        await pause(attempt);
        continue;
      }
      const before = status.textContent;
      status.textContent = signedOut
        ? gettext("You have been signed out. Sign in again in another tab, then carry on here.")
        : diskIsFull ? await response.text()
        : gettext("Sending has stopped, because the server cannot be reached or cannot take files now.");
      again.hidden = false;
      await new Promise((resolve) => again.addEventListener("click", resolve, { once: true }));
      again.hidden = true;
      status.textContent = before;
      attempt = 0;
    }
  }

  function nextChunk(most) {
    let count = 0;
    for (let bytes = 0; count < Math.min(most, waiting.length); count++) {
      bytes += waiting[count].file?.size ?? 0;
      if (count && bytes > mostBytes) break;
    }
    return waiting.splice(0, count);
  }

  async function bodyOf(chunk) {
    const body = new FormData();
    for (const { path, file } of chunk) {
      const limit = /\.zip$/i.test(path) ? form.dataset.maxZip : form.dataset.maxFile;
      if (file?.size > Number(limit)) {
        body.append("too_large", path);
      } else if (await file?.slice(0, 1).arrayBuffer().catch(() => null)) {
        body.append("files", file, "file");
        body.append("paths", path);
      } else {
        body.append("unreadable", path);
      }
    }
    return body;
  }

  const sendChunk = (body) => post(`${report}chunks/${chunkNumber}/`, body);

  // Returns how many files are now accounted for.
  async function sendNext(most) {
    const chunk = nextChunk(most), body = await bodyOf(chunk);
    body.append("unsent", waiting.length);
    if (!(await sendChunk(body))) {
      // A proxy has a lower limit than Recruit. Only a file that it refuses alone has failed.
      if (chunk.length > 1) {
        waiting.unshift(...chunk);
        mostBytes = chunk.reduce((bytes, { file }) => bytes + (file?.size ?? 0), 0) / 2;
        return sendNext(Math.ceil(chunk.length / 2));
      }
      await sendChunk(new URLSearchParams({ refused: chunk[0].path, unsent: waiting.length }));
    }
    chunkNumber++;
    return chunk.length;
  }

  async function sendAll() {
    sending = true;
    panel.hidden = false;
    form.classList.add("is-used");
    status.textContent = gettext("Starting…");
    const begun = await post(location.pathname, new URLSearchParams({ chunked: 1, unsent: waiting.length }));
    ({ report } = await begun.json());
    chunkNumber = 0;
    htmx.ajax("GET", `${report}?embedded=1`, { target: "#report", swap: "outerHTML" });
    for (let sent = 0; waiting.length; ) {
      const total = sent + waiting.length;
      const counts = { sent: sent.toLocaleString(language), total: total.toLocaleString(language) };
      status.textContent = interpolate(gettext("Sent %(sent)s of %(total)s. Keep this page open until all are sent."), counts, true);
      Object.assign(bar, { max: total, value: sent });
      sent += await sendNext(sent ? CHUNK_FILES : FIRST_CHUNK);
    }
    await sendChunk(new URLSearchParams({ last: 1 }));
    sending = false;
    report = null;
    panel.hidden = true;
    if (waiting.length) sendAll();
  }

  function add(files) {
    for (const file of files) waiting.push(file);
    if (waiting.length && !sending) sendAll();
  }

  async function walk(entry) {
    const path = entry.fullPath.replace(/^\//, "");
    try {
      if (entry.isFile) return [{ path, file: await new Promise((...settle) => entry.file(...settle)) }];
      const reader = entry.createReader(), found = [];
      // A folder gives its entries a hundred at a time.
      for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
        found.push(...(await Promise.all(batch.map(walk))));
      }
      return found.flat();
    } catch {
      return [{ path }];
    }
  }

  form.addEventListener("change", ({ target }) => {
    add([...target.files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    target.value = "";
  });

  // The whole page takes a drop: a near miss would otherwise open the file and leave the page.
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    form.classList.add("is-over");
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) form.classList.remove("is-over");
  });
  document.addEventListener("drop", async (event) => {
    event.preventDefault();
    form.classList.remove("is-over");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = await Promise.all(items.map((item) => {
      const entry = item.webkitGetAsEntry(), file = item.getAsFile();
      return entry?.isDirectory ? walk(entry) : [{ path: file?.name ?? "unnamed", file }];
    }));
    const files = found.flat();
    if (items.length && !files.length && !sending) {
      panel.hidden = false;
      status.textContent = gettext("That folder holds no files.");
    }
    add(files);
  });

  addEventListener("beforeunload", (event) => {
    if (sending) event.preventDefault();
  });
  // Without this, the report would wait for minutes before it gave up on the rest.
  addEventListener("pagehide", () => {
    if (!report) return;
    fetch(`${report}chunks/${chunkNumber}/`, {
      method: "POST", body: new URLSearchParams({ interrupted: 1 }), headers: { "X-CSRFToken": token() }, keepalive: true,
    });
  });
})();
