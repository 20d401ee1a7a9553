// Sends an action, shows its answer, and undoes it. A failure leaves all as it was.
import { actInTurn } from "./turns.js";

const TOAST_MS = 12000;
const toast = document.getElementById("toast");

// `view` is the table or the board. `refresh` has the server draw it again.
export function connect(view, refresh) {
  // The server says what Undo would take back, with every drawing and every answer.
  const drawnUndoUrl = () => view.firstElementChild.dataset.undoUrl;
  let undoUrl = drawnUndoUrl();
  let undoIsKnown = true;
  view.addEventListener("redrawn", () => ([undoUrl, undoIsKnown] = [drawnUndoUrl(), true]));

  async function send(url, values = {}, onAccepted = () => {}) {
    toast.replaceChildren();
    await htmx.ajax("POST", url, { source: toast, target: toast, values });
    const answer = toast.firstElementChild;
    if (!answer) return; // it failed, and the reason must stay on screen
    [undoUrl, undoIsKnown] = [answer.dataset.undoUrl, true];
    if (!("refused" in answer.dataset)) onAccepted();
    setTimeout(() => answer.matches(".warning, :hover, :focus-within") || answer.remove(), TOAST_MS);
    await refresh();
  }

  document.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.undo) actInTurn(() => send(dataset.undo));
    if (dataset.dismiss !== undefined) toast.replaceChildren();
  });

  return {
    // `seen` maps each application to the version that the user was looking at.
    act(url, seen, values, onAccepted) {
      undoIsKnown = false; // it may be done although its answer never comes
      const whom = { applications: [...seen.keys()].join(), versions: [...seen.values()].join() };
      return send(url, { ...whom, ...values }, onAccepted);
    },
    undo: () => actInTurn(async () => {
      if (!undoIsKnown) await refresh();
      if (undoIsKnown && undoUrl) await send(undoUrl);
    }),
  };
}

export const seenIn = (row) => new Map(row ? [[row.dataset.id, row.dataset.version]] : []);
