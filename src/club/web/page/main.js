// The line to the club, and the visitor's keys, taps and window. The club draws every screen.

import { Boards } from "./boards.js";
import { Grid } from "./grid.js";

/**
 * @typedef {import("./grid.js").Area} Area
 * @typedef {import("./boards.js").Figure} Figure
 * @typedef {object} Message
 * @property {[number, number]} [clears] The size of a screen that starts blank.
 * @property {import("./grid.js").Run[]} [runs]
 * @property {Figure[]} [figures]
 * @property {boolean} [bell]
 * @property {string} [copy]
 * @property {string} [end] The last words of a visit.
 * @property {boolean} [retry] The club will be back.
 */

/** @type {Record<string, string | undefined>} Keys as a terminal sends them. The browser keeps the rest. */
const KEYS = {
  Enter: "\r", Tab: "\t", Backspace: "\x7f", Escape: "\x1b[27u", Delete: "\x1b[3~",
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  Home: "\x1b[H", End: "\x1b[F", PageUp: "\x1b[5~", PageDown: "\x1b[6~",
  F1: "\x1bOP", F2: "\x1bOQ", F4: "\x1bOS", F8: "\x1b[19~", F9: "\x1b[20~", F10: "\x1b[21~",
};
const [CLICK, WHEEL_UP, WHEEL_DOWN] = [0, 64, 65];
const PIECE_BYTES = 4096;
/** Enough for the club to see that a paste is too long, and say so. */
const LONGEST_PASTE = 17000;
/** How far a finger may miss, in pixels. */
const REACH = 14;
const QUIET_MS = 15000;
const PATIENCE_MS = 5000;
/** Phones report Backspace only where there is something to delete. */
const PADDING = "    ";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

const stage = element("stage", HTMLElement);
const field = element("field", HTMLInputElement);
const away = element("away", HTMLElement);
const again = element("again", HTMLElement);
const ended = element("ended", HTMLDialogElement);
const question = element("question", HTMLDialogElement);
const sheet = element("sheet", HTMLDialogElement);
const options = element("options", HTMLDialogElement);
const copied = element("copied", HTMLTextAreaElement);
const confirms = element("confirms", HTMLInputElement);
const sounds = element("sounds", HTMLInputElement);
const isSolo = document.body.classList.contains("solo");
const title = document.title;
const enterName = document.querySelector("[data-key=Enter]")?.textContent ?? "";

const grid = new Grid(element("text", HTMLElement), !isSolo);
const boards = new Boards(element("figures", HTMLElement), grid);
/** @type {Figure[]} */
let figures = [];
let isMyMove = false;
let usesKeys = !matchMedia("(pointer: coarse)").matches;

// The line

/** @type {WebSocket | undefined} */
let socket;
let isOver = question.hasAttribute("data-asks");
let toldSize = "";
let failures = 0;
let timer = 0;

function connect() {
  hangUp();
  const scheme = location.protocol.replace("http", "ws");
  toldSize = grid.fit(stage);
  socket = new WebSocket(`${scheme}//${location.host}${location.pathname}?${toldSize}`);
  socket.onopen = resize;
  socket.onclose = reconnect;
  socket.onmessage = (event) => {
    later(probe, QUIET_MS);
    hear(JSON.parse(event.data));
  };
  later(reconnect, 3 * PATIENCE_MS);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = undefined;
}

function reconnect() {
  hangUp();
  away.hidden = false;
  later(connect, Math.min(250 * 2 ** failures++, 4000) * (1 + Math.random()));
}

/** A phone that was locked or changed its network has a dead line, and is not told so. */
function probe() {
  if (isOver) return;
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send("ping");
    later(reconnect, PATIENCE_MS);
  } else if (!socket) {
    connect();
  }
}

/**
 * @param {() => void} task
 * @param {number} milliseconds
 */
function later(task, milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(task, milliseconds);
}

/** @param {string} keys */
function send(keys) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const bytes = new TextEncoder().encode(keys);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) socket.send(bytes.slice(at, at + PIECE_BYTES));
}

function resize() {
  const size = grid.fit(stage);
  show(figures);
  if (socket?.readyState === WebSocket.OPEN && size !== toldSize) socket.send((toldSize = size));
}

/** @param {Message} message */
function hear(message) {
  if (message.clears) {
    grid.clear(...message.clears);
    away.hidden = true;
    failures = 0;
  }
  if (message.runs) grid.write(message.runs);
  if (message.figures) show(message.figures);
  if (message.bell) chime();
  if (message.copy !== undefined) offer(message.copy);
  if (message.end !== undefined && !message.retry) {
    isOver = true;
    hangUp();
    away.hidden = true;
    document.title = title;
    element("farewell", HTMLElement).textContent = message.end;
    ended.showModal();
  }
}

// What is shown

/** @param {Figure[]} latest */
function show(latest) {
  figures = latest;
  boards.show(figures, usesKeys);
  grid.markButtons(targets());
  again.hidden = !boards.hasChoice();

  const wasMyMove = isMyMove;
  isMyMove = figures.some(({ board }) => board?.is_my_move);
  document.title = isMyMove ? `● ${stage.dataset.yourMove} – ${title}` : title;
  if (isMyMove && !wasMyMove) chime();
  // An invitation is spent at its table, and an event is joined once. A reload should find the game.
  const isSeated = location.pathname.startsWith("/i/") && figures.some(({ board }) => board?.is_clickable);
  if (isSeated || (location.pathname.startsWith("/event/") && figures.length > 0)) {
    history.replaceState(null, "", "/");
  }

  // A real field lies over the drawn one, since only a tap on that brings a phone's keyboard up.
  const area = figures.findLast((figure) => figure.field ?? figure.pane)?.field;
  const hadField = field.classList.contains("present");
  field.classList.toggle("present", Boolean(area));
  if (area) grid.place(field, area);
  if (area && !hadField) field.focus({ preventScroll: true });
  if (!area && hadField) field.blur();
}

function targets() {
  return figures.flatMap(({ target }) => (target ? [target] : []));
}

/** @type {AudioContext | undefined} */
let audio;
let chimedAt = 0;

function chime() {
  if (!audio || !sounds.checked || performance.now() - chimedAt < 300) return;
  chimedAt = performance.now();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.15, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.25);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.25);
}

/** A browser plays sound only after a tap or a key. */
function allowSound() {
  audio ??= new AudioContext();
  void audio.resume();
}

/** @param {string} text */
function offer(text) {
  const download = element("download", HTMLAnchorElement);
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  download.download = text.startsWith("[") ? "game.pgn" : "game.txt";
  download.hidden = text.startsWith("http");
  copied.value = text;
  sheet.showModal();
  copy();
}

function copy() {
  copied.select();
  // There is no `clipboard` without TLS.
  if (isSecureContext) navigator.clipboard.writeText(copied.value).catch(() => {});
  else document.execCommand("copy");
}

// Keys, taps and pastes

/**
 * @param {number} button
 * @param {number[]} cell
 */
function mouse(button, [x, y]) {
  send(`\x1b[<${button};${x + 1};${y + 1}M`);
}

/**
 * The cell of the nearest thing to click within `reach` pixels. Later ones lie on top.
 * @param {MouseEvent} event
 * @param {number} reach
 */
function targetNear(event, reach) {
  const near = targets().reverse().map((area) => grid.nearest(area, event));
  return near.filter(({ distance }) => distance <= reach).sort((a, b) => a.distance - b.distance)[0]?.cell;
}

/** @param {string} text */
function paste(text) {
  send(`\x1b[200~${text.slice(0, LONGEST_PASTE).replaceAll("\x1b", "")}\x1b[201~`);
}

let isFinger = false;
/** @type {number | undefined} Where a swipe last made a step. */
let swipedAt;
let wheeled = 0;

stage.addEventListener("pointerdown", (event) => {
  isFinger = event.pointerType !== "mouse";
  swipedAt = isFinger && event.isPrimary ? event.clientY : undefined;
});

stage.addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse") {
    stage.classList.toggle("pointing", Boolean(targetNear(event, 0) ?? boards.hover(event)));
  } else if (swipedAt !== undefined && Math.abs(event.clientY - swipedAt) > grid.rowHeight) {
    mouse(event.clientY > swipedAt ? WHEEL_UP : WHEEL_DOWN, grid.cellAt(event));
    swipedAt = event.clientY;
  }
});

stage.addEventListener("wheel", (event) => {
  wheeled += event.ctrlKey ? 0 : event.deltaY * (event.deltaMode ? grid.rowHeight : 1);
  if (Math.abs(wheeled) < grid.rowHeight) return;
  mouse(wheeled < 0 ? WHEEL_UP : WHEEL_DOWN, grid.cellAt(event));
  wheeled = 0;
}, { passive: true });

stage.addEventListener("click", (event) => {
  if (event.target === field || getSelection()?.toString()) return;
  const square = targetNear(event, 0) ? undefined : boards.tap(event, isFinger && confirms.checked);
  const cell = square === undefined ? targetNear(event, isFinger ? REACH : 0) : square;
  if (square !== undefined) usesKeys = false;
  show(figures);
  if (cell && square === undefined && isFinger && grid.footerAt(cell).startsWith(enterName)) tapEnter();
  else if (cell) mouse(CLICK, cell);
});

/** A slip must not play at a cursor that is not shown, so the first tap only shows it. */
function tapEnter() {
  const chosen = boards.takeChoice();
  const isBlind = !usesKeys && figures.some(({ board }) => board?.is_clickable && board.with_cursor.length > 0);
  if (chosen) mouse(CLICK, chosen);
  else press(isBlind ? "" : "\r");
  show(figures);
}

document.addEventListener("click", allowSound);
document.onkeydown = (event) => {
  allowSound();
  const isBrowsers = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (isBrowsers || event.isComposing || document.querySelector("dialog[open]")) return;
  const isCharacter = [...event.key].length === 1 && event.target !== field;
  const keys = event.key === "Tab" && event.shiftKey ? "\x1b[Z" : isCharacter ? event.key : KEYS[event.key];
  if (!keys) return;
  event.preventDefault();
  press(keys);
};

/** @param {string} keys */
function press(keys) {
  usesKeys = true;
  boards.takeChoice();
  show(figures);
  send(keys);
}

document.addEventListener("paste", (event) => {
  event.preventDefault();
  options.close();
  paste(event.clipboardData?.getData("text") ?? "");
});

// A phone's keyboard rewrites whole words, so what changed in the field is what was typed.
let typed = [...PADDING];
field.onfocus = () => {
  field.value = PADDING;
  typed = [...PADDING];
};
field.onclick = () => field.setSelectionRange(field.value.length, field.value.length);
field.oninput = () => {
  const now = [...field.value];
  let same = 0;
  while (same < now.length && now[same] === typed[same]) same++;
  send("\x7f".repeat(typed.length - same) + now.slice(same).join(""));
  if (now.length < PADDING.length) field.value = PADDING;
  typed = [...field.value];
};

for (const button of document.querySelectorAll("button")) {
  const keys = KEYS[button.dataset.key ?? ""];
  if (!keys) continue;
  // The keyboard stays up.
  button.onpointerdown = (event) => event.preventDefault();
  button.onclick = keys === KEYS.Enter ? tapEnter : () => press(keys);
}
element("more", HTMLElement).onclick = () => options.showModal();
element("copy", HTMLElement).onclick = copy;
element("share", HTMLElement).hidden = !("share" in navigator);
element("share", HTMLElement).onclick = () => navigator.share({ text: copied.value }).catch(() => {});
element("keyboard", HTMLElement).onclick = () => {
  options.close();
  field.focus();
};
element("agree", HTMLElement).onclick = () => {
  isOver = false;
  connect();
};
ended.onclose = () => (isSolo ? location.reload() : location.assign("/"));
question.onclose = () => isOver && location.assign("/");

// A solo game keeps nothing, and in another site's frame it may not.
for (const choice of isSolo ? [] : [confirms, sounds]) {
  try {
    choice.checked = localStorage.getItem(choice.id) !== "false";
    choice.onchange = () => localStorage.setItem(choice.id, String(choice.checked));
  } catch {
    // Storage is switched off, so the choice lasts for this visit.
  }
}

new ResizeObserver(resize).observe(stage);
addEventListener("online", probe);
// A page that was only loaded ahead, or behind another, takes no seat until it is seen.
document.onvisibilitychange = () => document.hidden || probe();
if (isOver) question.showModal();
else if (!document.hidden) connect();
