let work = Promise.resolve();

// One thing at a time, so that quick keys act on the page as the last action left it.
export function inTurn(step) {
  work = work.then(step).catch(() => {}); // recruit.js has shown the failure
  return work;
}

let unsent = 0;
addEventListener("beforeunload", (event) => unsent && event.preventDefault());

// A step that changes something. Leaving before its turn would drop it, so the browser asks first.
export function actInTurn(step) {
  unsent += 1;
  return inTurn(() => {
    unsent -= 1;
    return step();
  });
}
