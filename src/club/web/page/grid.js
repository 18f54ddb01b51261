// The screen's cells, as text that can be selected.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Area In cells.
 * @typedef {{fg: string, bg: string, bold: boolean, underlined: boolean, reversed: boolean}} Pen
 * @typedef {{x: number, y: number, pen: Pen, symbols: string[]}} Run "" follows a wide symbol.
 * @typedef {{symbol: string, pen: Pen}} Cell
 * @typedef {{clientX: number, clientY: number}} Point
 */

/** @type {Cell} */
const BLANK = { symbol: " ", pen: { fg: "Reset", bg: "Reset", bold: false, underlined: false, reversed: false } };
/** @type {Record<string, string>} A terminal's grey and blue must suit any background. Ours is known. */
const OWN_COLOURS = { Reset: "", 244: "var(--faint)", 32: "var(--accent)" };
const PHONE_COLUMNS = 42;
const [MOST_COLUMNS, LEAST_ROWS, MOST_ROWS] = [128, 16, 44];
/** Each has a class in the style sheet. A font's own would leave gaps between rows. */
const LINES = "─━│╭╮╰╯┌┐└┘";
/** A glyph's place here is its bits: upper left, upper right, lower left, lower right. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const EIGHTHS = "▁▂▃▄▅▆▇█";

/**
 * A colour as ratatui writes it: #RRGGBB, a number in xterm's palette, or a name.
 * @param {string} name
 */
export function colour(name) {
  if (name in OWN_COLOURS) return OWN_COLOURS[name];
  const index = Number(name);
  if (Number.isNaN(index)) return name;
  if (index >= 232) return `rgb(${Array(3).fill(10 * index - 2312).join(" ")})`;
  const level = (/** @type {number} */ weight) => Math.floor((index - 16) / weight) % 6;
  return `rgb(${[36, 6, 1].map((weight) => level(weight) && 55 + 40 * level(weight)).join(" ")})`;
}

/**
 * A block glyph as CSS backgrounds, which fill the cell exactly.
 * @param {string} symbol
 */
function blocks(symbol) {
  const fill = "linear-gradient(currentcolor 0 0) no-repeat";
  const eighths = EIGHTHS.indexOf(symbol) + 1;
  if (eighths) return `${fill} bottom / 100% ${12.5 * eighths}%`;
  if (symbol === "▀") return `${fill} top / 100% 50%`;
  const bits = Math.max(QUADRANTS.indexOf(symbol), 0);
  const corners = ["left top", "right top", "left bottom", "right bottom"];
  return corners.filter((_, bit) => (bits >> bit) & 1).map((at) => `${fill} ${at} / 51% 50%`).join();
}

export class Grid {
  columnWidth = 1;
  rowHeight = 1;
  /** The menu bar and the footer are taller, for a thumb. */
  #edge = 1;
  /** @type {Cell[][]} */
  #cells = [];
  /** @type {Area[]} */
  #buttons = [];
  #root;
  #hasMenus;

  /**
   * @param {HTMLElement} root
   * @param {boolean} hasMenus
   */
  constructor(root, hasMenus) {
    this.#root = root;
    this.#hasMenus = hasMenus;
  }

  /**
   * Sizes the cells for `room`, and returns how many fit, as in "80x24".
   * @param {HTMLElement} room
   */
  fit({ clientWidth: width, clientHeight: height }) {
    const isTouched = matchMedia("(pointer: coarse)").matches;
    const isPhone = width < 540 && width < 1.3 * height;
    let across = isPhone ? width / PHONE_COLUMNS : Math.max(Math.min(10, width / 80), width / MOST_COLUMNS);
    this.#edge = isTouched && height > 450 ? 40 : 30;
    const body = height - this.#edge * (this.#hasMenus ? 2 : 1);
    this.rowHeight = Math.max(Math.min(Math.round(across * (isPhone ? 2.8 : 2.2)), Math.floor(body / LEAST_ROWS)), 8);
    across = Math.min(across, this.rowHeight / 1.9);
    const columns = Math.min(Math.round(width / across), MOST_COLUMNS);
    this.columnWidth = Math.min(width / columns, this.rowHeight / 1.8);
    const rows = Math.min(Math.floor(body / this.rowHeight), MOST_ROWS) + (this.#hasMenus ? 2 : 1);
    const sizes = { column: this.columnWidth, row: this.rowHeight, top: this.#top(1), edge: this.#edge };
    for (const [name, size] of Object.entries(sizes)) this.#root.style.setProperty(`--${name}`, `${size}px`);
    return `${Math.max(columns, 1)}x${Math.max(rows, 1)}`;
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  clear(columns, rows) {
    this.#cells = Array.from({ length: rows }, () => Array(columns).fill(BLANK));
    this.#root.replaceChildren(...this.#cells.map(() => document.createElement("div")));
  }

  /** @param {Run[]} runs */
  write(runs) {
    for (const { x, y, pen, symbols } of runs) {
      this.#cells[y].splice(x, symbols.length, ...symbols.map((symbol) => ({ symbol, pen })));
    }
    for (const y of new Set(runs.map((run) => run.y))) this.#render(y);
  }

  /**
   * What can be clicked in the footer gets a button's outline.
   * @param {Area[]} targets
   */
  markButtons(targets) {
    const buttons = targets.filter(([, y]) => y === this.#cells.length - 1);
    if (String(buttons) === String(this.#buttons)) return;
    this.#buttons = buttons;
    this.#render(this.#cells.length - 1);
  }

  /**
   * @param {HTMLElement | SVGElement} element
   * @param {Area} area
   */
  place(element, area) {
    for (const [side, size] of Object.entries(this.#box(area))) element.style.setProperty(side, `${size}px`);
  }

  /**
   * The words of the footer's button that holds this cell, if any does.
   * @param {number[]} cell
   */
  footerAt([x, y]) {
    const [from, , width] = this.#buttons.find((area) => area[1] === y && area[0] <= x && x < area[0] + area[2]) ?? [0, 0, 0];
    return this.#cells[y]?.slice(from, from + width).map((cell) => cell.symbol).join("") ?? "";
  }

  /** @param {Point} point */
  cellAt(point) {
    return this.nearest([0, 0, this.#cells[0]?.length ?? 1, this.#cells.length], point).cell;
  }

  /**
   * The cell of `area` that is nearest to `point`, and how many pixels away it is.
   * @param {Area} area
   * @param {Point} point
   */
  nearest(area, { clientX, clientY }) {
    const origin = this.#root.getBoundingClientRect();
    const { left, top, width, height } = this.#box(area);
    const [x, y] = [clientX - origin.left, clientY - origin.top];
    const [nearX, nearY] = [Math.min(Math.max(x, left), left + width), Math.min(Math.max(y, top), top + height)];
    const column = Math.floor(nearX / this.columnWidth);
    const row = Math.floor((nearY - this.#top(1)) / this.rowHeight) + 1;
    const within = (/** @type {number} */ value, /** @type {number} */ axis) =>
      Math.min(Math.max(value, area[axis]), area[axis] + area[axis + 2] - 1);
    return { cell: [within(column, 0), within(row, 1)], distance: Math.hypot(x - nearX, y - nearY) };
  }

  /** @param {Area} area */
  #box([x, y, width, height]) {
    const top = this.#top(y);
    return { left: x * this.columnWidth, top, width: width * this.columnWidth, height: this.#top(y + height) - top };
  }

  /** @param {number} row */
  #top(row) {
    const taller = Number(this.#hasMenus && row > 0) + Number(row > 1 && row === this.#cells.length);
    return row * this.rowHeight + taller * (this.#edge - this.rowHeight);
  }

  /** @param {number} y */
  #render(y) {
    const cells = this.#cells[y] ?? [];
    const parts = [];
    for (let x = 0, end = 1; x < cells.length; x = end++) {
      const { symbol, pen } = cells[x];
      // Other symbols may come from a font of another width, so each gets a box of its own.
      const joins = (/** @type {Cell} */ next) =>
        next.symbol === "" || (JSON.stringify(next.pen) === JSON.stringify(pen) &&
          (symbol < "\u0300" ? next.symbol < "\u0300" : next.symbol === symbol && "─━█▀▄".includes(symbol)));
      while (end < cells.length && joins(cells[end])) end++;
      parts.push(span(cells.slice(x, end)));
    }
    for (const [x, , width] of y === this.#cells.length - 1 ? this.#buttons : []) {
      const outline = document.createElement("i");
      outline.style.setProperty("--at", String(x));
      outline.style.setProperty("--cells", String(width));
      parts.push(outline);
    }
    this.#root.children[y]?.replaceChildren(...parts);
  }
}

/** @param {Cell[]} cells */
function span(cells) {
  const [{ symbol, pen }] = cells;
  const part = document.createElement("span");
  part.textContent = cells.map((cell) => cell.symbol).join("");
  part.style.setProperty("--cells", String(cells.length));
  part.classList.toggle("bold", pen.bold);
  part.classList.toggle("underlined", pen.underlined);
  if (symbol >= "\u0300") {
    const background = blocks(symbol);
    part.style.background = background;
    part.classList.add(LINES.includes(symbol) ? `line${symbol}` : background ? "block" : "glyph");
  }
  const [fg, bg] = [colour(pen.fg), colour(pen.bg)];
  part.style.color = pen.reversed ? bg || "var(--paper)" : fg;
  part.style.backgroundColor = pen.reversed ? fg || "var(--ink)" : bg;
  return part;
}
