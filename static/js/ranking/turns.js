let work = Promise.resolve();

// One thing at a time, so that quick keys act on the page as the last action left it.
export function inTurn(step) {
  work = work.then(step).catch(() => {}); // recruit.js has shown the failure
  return work;
}
