// Boards as pictures below the text, and the panes that cover them.

import { colour } from "./grid.js";

/**
 * @typedef {import("./grid.js").Area} Area
 * @typedef {import("./grid.js").Point} Point
 * @typedef {object} Tile
 * @property {string} ground
 * @property {{colour: string, size: [number, number], is_ring: boolean}} [disc] Its size is in percent.
 * @property {string} [hole]
 * @property {string} [dot]
 * @property {{words: string, fg: string, bg: string}} [label]
 * @property {string} [frame]
 * @typedef {object} Board
 * @property {Area} area A square is clicked as the cell of this area that has its column and row.
 * @property {number} columns
 * @property {Tile[]} tiles
 * @property {[index: number, tile: Tile][]} with_cursor
 * @property {string[]} column_names
 * @property {string[]} row_names
 * @property {string} ink
 * @property {string} turn
 * @property {number | null} next_column
 * @property {boolean} falls
 * @property {boolean} is_ruled
 * @property {boolean} picks_squares
 * @property {boolean} is_moving
 * @property {boolean} is_clickable
 * @property {boolean} is_my_move
 * @typedef {{board?: Board, pane?: Area, field?: Area, target?: Area}} Figure
 */

const RADIUS = 0.42;

/**
 * @param {Element | undefined} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function add(parent, name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  parent?.append(shape);
  return shape;
}

/**
 * Browsers lay text out badly at a size below a pixel, so it is made large and scaled down.
 * @param {Element} parent
 * @param {string} words
 * @param {{x: number, y: number, size: number}} place
 */
function write(parent, words, { x, y, size }) {
  const text = add(parent, "text", { transform: `translate(${x} ${y}) scale(${size / 32})`, "font-size": 32 });
  text.textContent = words;
  return text;
}

/** @param {Board | undefined} board */
function discsOf(board) {
  return String(board?.tiles.map((tile) => tile.disc?.colour));
}

/**
 * One square is one unit. Where discs fall, the row above the board holds the next one.
 * @param {Board} board
 * @param {Board | undefined} before
 */
function picture(board, before) {
  const { columns, falls } = board;
  const rows = board.tiles.length / columns;
  const svg = add(undefined, "svg", { viewBox: `0 ${-Number(falls)} ${columns} ${rows + Number(falls)}` });
  const grounds = add(svg, "g", { class: board.is_ruled ? "grounds ruled" : "grounds" });
  const animates = before?.tiles.length === board.tiles.length && !before.is_moving && !board.is_moving;
  const added = board.tiles.filter((tile, index) => tile.disc && !before?.tiles[index]?.disc).length;
  const withCursor = new Map(board.with_cursor);
  board.tiles.forEach((calm, index) => {
    const tile = withCursor.get(index) ?? calm;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const name = (board.column_names[x] ?? "") + (board.row_names[y] ?? "");
    add(grounds, "rect", { x, y, width: 1, height: 1, fill: colour(tile.ground), "data-square": name });
    if (tile.hole) add(grounds, "circle", { cx: x + 0.5, cy: y + 0.5, r: RADIUS, fill: colour(tile.hole) });
    const square = add(svg, "g", { transform: `translate(${x + 0.5} ${y + 0.5})` });
    if (tile.disc) {
      const was = before?.tiles[index]?.disc?.colour;
      const isNews = animates && added === 1 && was !== tile.disc.colour;
      const motion = isNews ? (was ? "flips" : falls ? "drops" : "lands") : "";
      const [rx, ry] = tile.disc.size.map((percent) => (RADIUS * percent) / 100);
      const disc = add(square, "ellipse", { rx, ry, class: `disc ${tile.disc.is_ring ? "ring" : ""} ${motion}` });
      disc.style.color = colour(tile.disc.colour);
      disc.style.setProperty("--was", colour(was ?? "Reset"));
      disc.style.setProperty("--rows", String(y + 1));
    }
    mark(square, tile);
  });
  const names = add(svg, "g", { class: falls ? "numbers" : "names", fill: falls ? "currentcolor" : colour(board.ink) });
  board.column_names.forEach((name, x) => {
    write(names, name, falls ? { x: x + 0.5, y: -0.5, size: 0.36 } : { x: x + 0.89, y: 0.12, size: 0.2 });
  });
  board.row_names.forEach((name, y) => write(names, name, { x: 0.11, y: y + 0.87, size: 0.2 }));
  if (board.next_column !== null) {
    const next = add(svg, "circle", { cx: board.next_column + 0.5, cy: -0.5, r: RADIUS, class: "disc next" });
    next.style.color = colour(board.turn);
  }
  return svg;
}

/**
 * @param {SVGElement} square
 * @param {Tile} tile
 */
function mark(square, { dot, frame, label }) {
  if (dot) add(square, "circle", { r: 0.11, fill: colour(dot), class: "dot" });
  if (frame) add(square, "rect", { x: -0.47, y: -0.47, width: 0.94, height: 0.94, stroke: colour(frame), class: "frame" });
  if (!label) return;
  const width = Math.min(0.2 * label.words.length + 0.16, 0.96);
  if (colour(label.bg)) add(square, "rect", { x: -width / 2, y: -0.22, width, height: 0.44, rx: 0.1, fill: colour(label.bg) });
  const size = Math.min(colour(label.bg) ? 0.32 : 0.42, 1.5 / label.words.length);
  write(square, label.words, { x: 0, y: 0, size }).style.fill = colour(label.fg);
}

export class Boards {
  /** @type {{board: Board, svg: SVGElement}[]} */
  #shown = [];
  /** @type {{cell: number[], discs: string, ghost: SVGElement} | undefined} The first of two taps. */
  #choice;
  /** @type {SVGElement | undefined} */
  #hovering;
  #root;
  #grid;

  /**
   * @param {HTMLElement} root
   * @param {import("./grid.js").Grid} grid
   */
  constructor(root, grid) {
    this.#root = root;
    this.#grid = grid;
  }

  /**
   * @param {Figure[]} figures
   * @param {boolean} usesKeys To somebody who taps or clicks, a cursor would only be in the way.
   */
  show(figures, usesKeys) {
    const before = this.#shown;
    this.#shown = [];
    const layers = figures.flatMap(({ board, pane }) => {
      const area = board?.area ?? pane;
      if (!area) return [];
      /** @type {HTMLElement | SVGElement} */
      let layer = document.createElement("div");
      if (board) {
        if (board.is_clickable && !board.picks_squares && !usesKeys) board = { ...board, with_cursor: [], next_column: null };
        const old = before[this.#shown.length];
        layer = JSON.stringify(old?.board) === JSON.stringify(board) ? old.svg : picture(board, old?.board);
        this.#shown.push({ board, svg: layer });
      }
      this.#grid.place(layer, area);
      return [layer];
    });
    // A picture that is put in anew would start its animations again.
    for (const old of Array.from(this.#root.children)) if (!layers.some((layer) => layer === old)) old.remove();
    layers.forEach((layer, depth) => {
      layer.style.zIndex = String(depth);
      if (!layer.isConnected) this.#root.append(layer);
    });

    const live = this.#live();
    if (this.#choice && live && this.#choice.discs === discsOf(live.board)) live.svg.append(this.#choice.ghost);
    else this.takeChoice();
  }

  hasChoice() {
    return Boolean(this.#choice);
  }

  /**
   * Returns the cell to click, or null if a second tap is needed, or undefined off the board.
   * @param {Point} point
   * @param {boolean} needsTwo
   */
  tap(point, needsTwo) {
    const square = this.#squareAt(point);
    this.#hovering?.remove();
    const isSecond = String(this.takeChoice()) === String(square?.cell);
    if (!square || !needsTwo || isSecond || square.board.picks_squares) return square?.cell;
    this.#choice = { cell: square.cell, discs: discsOf(square.board), ghost: ghost(square, "chosen") };
    return null;
  }

  /**
   * Shows where a click would put a disc.
   * @param {Point} point
   */
  hover(point) {
    this.#hovering?.remove();
    const square = this.#squareAt(point);
    if (square?.board.is_my_move) this.#hovering = ghost(square, "hovering");
    return square?.cell;
  }

  /** Forgets the first tap, and returns its cell. */
  takeChoice() {
    const choice = this.#choice;
    choice?.ghost.remove();
    this.#choice = undefined;
    return choice?.cell;
  }

  #live() {
    return this.#shown.findLast(({ board }) => board.is_clickable);
  }

  /** @param {Point} point */
  #squareAt({ clientX, clientY }) {
    const live = this.#live();
    if (!(live?.svg instanceof SVGSVGElement)) return undefined;
    const { board, svg } = live;
    const at = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const picksColumn = board.falls && !board.picks_squares;
    const x = Math.floor(at.x);
    let y = Math.floor(at.y);
    if (x < 0 || x >= board.columns || y < -Number(picksColumn) || y * board.columns >= board.tiles.length) {
      return undefined;
    }
    if (picksColumn) y = board.tiles.filter((tile, index) => index % board.columns === x && !tile.disc).length - 1;
    return { board, svg, x, y, cell: [board.area[0] + x, board.area[1] + Math.max(y, 0)] };
  }
}

/**
 * @param {{board: Board, svg: SVGElement, x: number, y: number}} square
 * @param {string} kind
 */
function ghost({ board, svg, x, y }, kind) {
  const disc = add(svg, "circle", { cx: x + 0.5, cy: y + 0.5, r: RADIUS, class: kind });
  disc.style.color = board.tiles[y * board.columns + x]?.disc ? "transparent" : colour(board.turn);
  return disc;
}
