// The board: moving cards by drag, by key, or from a list of phases. The server draws it.
import { askReason } from "./reason.js";
import { connect, seenIn } from "./sending.js";
import { actInTurn, inTurn } from "./turns.js";

const POLL_MS = 3000;
const MOST_KEPT_IN_SIGHT = 50;
const board = document.getElementById("board");
const destinations = document.getElementById("move");
const { act, undo } = connect(board, refresh);

const columns = () => [...board.querySelectorAll(".board-column")];
const cardsOf = (column) => [...column.querySelectorAll(".board-card")];
const columnOf = (element) => element.closest?.(".board-column");
const cardWith = (id) => board.querySelector(`.board-card[data-id="${Number(id)}"]`);
const linkOf = (card) => card?.querySelector("a");

let currentId = location.hash.replace("#applicant-", "");
// A column lists only its best, and a card must not vanish where it was dropped.
let keptInSight = new URLSearchParams(location.search).get("ids")?.split(",") ?? [];
let dragged = null;
let poll;

async function refresh() {
  const url = board.dataset.url + (keptInSight.length ? `?ids=${keptInSight}` : "");
  try {
    await htmx.ajax("GET", url, { source: board, target: board });
  } finally {
    watch();
  }
}

function watch() {
  clearTimeout(poll);
  if (!("live" in board.firstElementChild.dataset)) return;
  poll = setTimeout(() => (dragged ? watch() : inTurn(refresh)), POLL_MS);
}

let scrolled, hadFocus;
const scrollers = () => [...board.querySelectorAll(".board, .board-column ul")];
board.addEventListener("htmx:beforeSwap", () => {
  scrolled = scrollers().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  hadFocus = Boolean(document.activeElement.closest(".board-card"));
});
board.addEventListener("htmx:afterSwap", ({ detail }) => {
  history.replaceState(null, "", detail.xhr.responseURL);
  scrollers().forEach((one, at) => one.scrollTo(...(scrolled[at] ?? [0, 0])));
  if (hadFocus) linkOf(cardWith(currentId))?.focus();
  board.dispatchEvent(new Event("redrawn"));
});
board.addEventListener("focusin", ({ target }) => {
  currentId = target.closest(".board-card")?.dataset.id ?? currentId;
});

// Both are looked up in their turn, so that quick keys act on what the keys before left.
function move(findCard, findStage, question = null) {
  if (!board.dataset.decide) return;
  actInTurn(async () => {
    const card = findCard();
    const stage = card && findStage(columnOf(card));
    if (!stage || stage === columnOf(card).dataset.stage) return question?.withdraw();
    question?.name(linkOf(card).textContent);
    const reason = question ? await question.answer : "";
    linkOf(cardWith(card.dataset.id))?.focus({ preventScroll: true });
    if (reason === null) return;
    keptInSight = [...new Set([card.dataset.id, ...keptInSight])].slice(0, MOST_KEPT_IN_SIGHT);
    await act(board.dataset.decide, seenIn(card), { decision: question ? "decline" : stage, reason });
  });
}

function moveTo(findCard, stage) {
  move(findCard, () => stage, stage === "declined" && board.dataset.decide ? askReason() : null);
}

const current = () => cardWith(currentId);

// Declined is no phase: nobody slips into it or out of it by an arrow.
function shift(by) {
  move(current, (column) => {
    const phases = columns().slice(0, -1);
    return phases.includes(column) && phases[phases.indexOf(column) + by]?.dataset.stage;
  });
}

function offerDestinations(card) {
  if (!card || !destinations) return;
  currentId = card.dataset.id;
  destinations.querySelector("h2").textContent = interpolate(gettext("Move %s to"), [linkOf(card).textContent]);
  for (const button of destinations.querySelectorAll("[value]")) {
    button.disabled = button.value === columnOf(card).dataset.stage;
  }
  destinations.showModal();
}
destinations?.addEventListener("submit", (event) => {
  event.preventDefault();
  destinations.close();
  const id = currentId;
  moveTo(() => cardWith(id), event.submitter.value);
});
board.addEventListener("click", ({ target }) => {
  const card = target.closest(".board-card");
  if (target.closest("[data-moves]")) offerDestinations(card);
  else if (card && target.closest("a")) history.replaceState(null, "", `#applicant-${card.dataset.id}`);
  else linkOf(card)?.focus({ preventScroll: true });
});

function step(across, down) {
  const card = current();
  if (!card) return linkOf(board.querySelector(".board-card"))?.focus();
  const filled = columns().filter((column) => cardsOf(column).length);
  const cards = cardsOf(filled[filled.indexOf(columnOf(card)) + across] ?? columnOf(card));
  const at = cardsOf(columnOf(card)).indexOf(card) + down;
  linkOf(cards[Math.max(0, Math.min(at, cards.length - 1))]).focus();
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
document.addEventListener("keydown", (event) => {
  const way = ARROWS[event.key];
  const isOurs = event.target.matches("body, main, .board-card *") && !document.querySelector("dialog[open]");
  if (!way || !isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.shiftKey) inTurn(() => step(...way));
  else if (way[0] && !event.repeat) shift(way[0]); // holding the key must not hire anyone
});

const keys = {
  j: () => inTurn(() => step(0, 1)),
  k: () => inTurn(() => step(0, -1)),
  a: () => shift(1),
  m: () => inTurn(() => offerDestinations(current())),
  d: () => moveTo(current, "declined"),
  u: undo,
};
document.addEventListener("shortcut", (event) => {
  if (!Object.hasOwn(keys, event.detail)) return;
  event.preventDefault();
  keys[event.detail]();
});

function markTarget(column) {
  for (const one of columns()) one.classList.toggle("is-target", one === column);
}
board.addEventListener("dragstart", (event) => {
  dragged = event.target.closest?.(".board-card[draggable]");
  if (!dragged) return;
  event.dataTransfer.effectAllowed = "move";
  event.dataTransfer.setData("text/plain", dragged.dataset.id); // Safari drags nothing without data
  dragged.classList.add("is-dragged");
});
for (const name of ["dragenter", "dragover"]) {
  board.addEventListener(name, (event) => {
    const column = dragged && columnOf(event.target);
    markTarget(column);
    if (column) event.preventDefault();
  });
}
board.addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  const id = dragged.dataset.id;
  const { stage } = columnOf(event.target).dataset;
  endDrag();
  moveTo(() => cardWith(id), stage);
});
function endDrag() {
  dragged?.classList.remove("is-dragged");
  dragged = null;
  markTarget(null);
}
board.addEventListener("dragend", endDrag);
addEventListener("pageshow", ({ persisted }) => persisted && inTurn(refresh));

watch();
linkOf(current())?.focus();
