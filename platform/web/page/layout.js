// Where everything goes. A wide window keeps the C64's arrangement. A smaller one has the board as
// large as fits, and a desk under or beside it. The board's place depends on the window alone.
"use strict";

const BOARD_WIDTH = PANEL_COLUMN * CELL;
const BOARD_HEIGHT = MESSAGE_ROW * CELL;
const PANEL_WIDTH = WIDTH - BOARD_WIDTH;
const PANEL_HEIGHT = PANEL_ROWS * CELL;
const TITLE_MENU_ROWS = 12;

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Rect
 * @typedef {{ from: Rect, to: Rect }} Pane a part of the C64's screen, and its place in the window
 *
 * @typedef {object} Layout
 * @property {boolean} isWide
 * @property {number} letter the size of the page's letters
 * @property {number} [messageLetter] if the message's differ
 * @property {number} finger the height of a control
 * @property {Pane[]} panes the first holds the board
 * @property {Partial<Record<"message-line" | "turn" | "tools" | "prose" | "menu", Rect>>} areas those on show
 * @property {Rect[]} blanks parts of the screen that the page shows in its own way
 */

/** @param {number} x @param {number} y @param {number} width @param {number} height @returns {Rect} */
const rect = (x, y, width, height) => ({ x, y, width, height });

/** @param {number} column @param {number} row @param {number} columns @param {number} rows */
const cellRect = (column, row, columns, rows) => rect(column * CELL, row * CELL, columns * CELL, rows * CELL);

/** The top part and the rest. @param {Rect} whole @param {number} height @param {number} gap */
function cutTop(whole, height, gap) {
  return [{ ...whole, height }, { ...whole, y: whole.y + height + gap, height: whole.height - height - gap }];
}

/** The left part and the rest. @param {Rect} whole @param {number} width @param {number} gap */
function cutLeft(whole, width, gap) {
  return [{ ...whole, width }, { ...whole, x: whole.x + width + gap, width: whole.width - width - gap }];
}

/** As large as fits, in the middle. @param {Rect} from @param {Rect} room @returns {Pane} */
function fitted(from, room) {
  const scale = Math.min(room.width / from.width, room.height / from.height);
  const [width, height] = [from.width * scale, from.height * scale];
  return { from, to: rect(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height) };
}

/** @param {Scene} scene */
const isTitle = (scene) => scene.mode === "title" && scene.menu.isOpen;

/** The chapters of a book. @param {Scene} scene */
const isList = (scene) => scene.isPage && scene.menu.isOpen;

/** The game has left its own drawing of a menu on the panel, while it asks for a name. @param {Scene} scene */
const isAskingOverMenu = ({ isEntry, cells, menu }) => isEntry && menu.title !== "" && lettersOf(cells[0].slice(PANEL_COLUMN)).trim() === menu.title;

/** Whether a title has credits under its menu. @param {Scene} scene */
function hasFoot({ cells, menu }) {
  return cells.slice(menu.row + TITLE_MENU_ROWS, MESSAGE_ROW).some((codes) => !isBlank(codes.slice(menu.column + 1)));
}

/** @param {Scene} scene */
function menuBlank({ menu }) {
  return cellRect(menu.column, menu.row, PANEL_WIDTH / CELL, menu.row ? TITLE_MENU_ROWS : PANEL_ROWS);
}

/** @param {Rect} stage @param {Scene} scene @returns {Layout} */
function arrangeWide(stage, scene) {
  const [messageRows, barRows] = [13, 21];
  const { to: whole } = fitted(rect(0, 0, WIDTH, BOARD_HEIGHT + messageRows + barRows), stage);
  const scale = whole.width / WIDTH;
  const [picture, lines] = cutTop(whole, BOARD_HEIGHT * scale, 0);
  const [message, bar] = cutTop(lines, (messageRows - 2) * scale, 4 * scale);
  const letter = Math.max(14, 2 * Math.floor(2.55 * scale));
  const panes = [{ from: rect(0, 0, WIDTH, BOARD_HEIGHT), to: picture }];
  const layout = { isWide: true, letter, messageLetter: 7 * scale, finger: Math.max(44, 12 * scale), panes };
  if (isList(scene)) {
    const list = { ...picture, x: picture.x + 40 * scale, width: picture.width - 80 * scale };
    return { ...layout, panes: [], blanks: [], areas: { "message-line": message, menu: list } };
  }
  if (!scene.menu.isOpen) {
    const [turn, tools] = hasTools(scene) ? cutLeft(bar, 164 * scale, 6 * scale) : [bar];
    return { ...layout, blanks: isAskingOverMenu(scene) ? [menuBlank(scene)] : [], areas: { "message-line": message, turn, tools } };
  }
  const blank = menuBlank(scene);
  const menu = rect(whole.x + blank.x * scale, whole.y + blank.y * scale, blank.width * scale, blank.height * scale);
  if (!scene.menu.row) menu.height = picture.height;
  if (isTitle(scene) && !scene.menu.canClose && !hasFoot(scene)) {
    menu.height = whole.y + whole.height - menu.y;
    const line = { ...bar, width: menu.x - whole.x - 8 * scale };
    return { ...layout, messageLetter: letter, blanks: [blank], areas: { "message-line": line, menu } };
  }
  return { ...layout, blanks: [blank], areas: scene.message ? { "message-line": message, menu } : { menu } };
}

/** A title's heading, its picture and its credits, one above the other. @param {Rect} room @param {Scene} scene */
function stackTitle(room, scene) {
  const { column, row } = scene.menu;
  const footRow = hasFoot(scene) ? row + TITLE_MENU_ROWS : MESSAGE_ROW;
  const rowHeight = (CELL * room.width) / WIDTH;
  const [head, rest] = cutTop(room, row * rowHeight, 0);
  const [middle, foot] = cutTop(rest, rest.height - (MESSAGE_ROW - footRow) * rowHeight, 0);
  const drawn = scene.cells.slice(row, footRow).map((codes) => codes.slice(0, column).replace(/[\0 ]/g, " ")).filter((codes) => !isBlank(codes));
  const [left, right] = [Math.min(...drawn.map((codes) => codes.search(/[^ ]/))), Math.max(...drawn.map((codes) => codes.search(/ *$/)))];
  return [
    fitted(cellRect(left, row, right - left, footRow - row), { ...middle, y: middle.y + rowHeight, height: middle.height - 2 * rowHeight }),
    fitted(cellRect(0, 0, COLUMNS, row), head),
    ...(foot.height ? [fitted(cellRect(0, footRow, COLUMNS, MESSAGE_ROW - footRow), foot)] : []),
  ];
}

/** A wide page's pictures, without its words. Sprites may stand above the tiles. @param {Scene} scene */
function illustrationOf({ cells, mode }) {
  const rows = cells.slice(0, MESSAGE_ROW).flatMap((codes, row) => (isBlank(codes) || isProse(codes) ? [] : [row]));
  const top = Math.max(0, Math.min(...rows, MESSAGE_ROW - 1) - (mode === "ladder" ? 2 : 0));
  return cellRect(0, top, COLUMNS, Math.max(...rows, top) + 1 - top);
}

/** @param {Rect} stage @param {Scene} scene @returns {Layout} */
function arrangeCompact(stage, scene) {
  const isUpright = stage.width < 1.15 * stage.height;
  const size = Math.min(1.45, Math.max(1, Math.min(stage.width, stage.height) / 540));
  const [letter, finger, gap] = [2 * Math.round(7 * size), 44 * size, 6 * size];
  const shape = BOARD_HEIGHT / BOARD_WIDTH;
  const [room, desk] = isUpright
    ? cutTop(stage, Math.min(stage.width * shape, 0.6 * stage.height, stage.height - 6.4 * finger), 0)
    : cutLeft(stage, Math.min(stage.height / shape, stage.width - 7 * finger), gap);
  const messageHeight = (desk.width < 36 * letter ? 3 : 2) * letter;
  const [message, below] = cutTop(desk, messageHeight, gap);
  const turnHeight = 1.1 * finger;
  const panes = [fitted(rect(0, 0, BOARD_WIDTH, BOARD_HEIGHT), room)];
  const layout = { isWide: false, letter, finger, panes, blanks: [], areas: {} };

  if (isList(scene)) {
    const [heading, menu] = cutTop(stage, 2 * letter, gap);
    return { ...layout, panes: [], areas: { "message-line": heading, menu } };
  }
  if (isTitle(scene)) {
    const areas = scene.message && !scene.message.startsWith("Corridor ") ? { "message-line": message, menu: below } : { menu: desk };
    return { ...layout, panes: scene.menu.column < PANEL_COLUMN ? stackTitle(room, scene) : panes, areas };
  }
  if (scene.menu.isOpen) return { ...layout, areas: scene.message ? { "message-line": message, menu: below } : { menu: desk } };
  if (scene.isEntry) return { ...layout, areas: { "message-line": message, turn: { ...below, height: turnHeight } } };
  const keysHeight = keyButtonsOf(scene, "finger").length > 3 && desk.width < 36 * letter ? 2 * turnHeight + gap : turnHeight;
  if (scene.isPage) {
    const from = illustrationOf(scene);
    const [top, rest] = isUpright && scene.mode !== "ladder" ? cutTop(stage, (stage.width * from.height) / WIDTH + 4 * gap, 0) : [room, desk];
    const [line, words] = cutTop(rest, scene.message ? messageHeight : 0, gap);
    const [prose, turn] = cutTop(words, words.height - keysHeight - gap, gap);
    const blanks = scene.cells.flatMap((codes, row) => (isProse(codes) ? [cellRect(0, row, COLUMNS - 6, 1)] : []));
    return { ...layout, panes: [fitted(from, top)], blanks, areas: { "message-line": line, prose, turn } };
  }
  if (!scene.proseRow) {
    const [prose, turn] = cutTop(below, below.height - keysHeight - gap, gap);
    return { ...layout, areas: { "message-line": message, prose, turn } };
  }

  // A broad desk has the panel at its full height, and all the controls beside it.
  const isBroad = below.width > 1.6 * below.height;
  const [row, rest] = cutTop(below, turnHeight, 2 * gap);
  const holder = isBroad ? below : rest;
  const hasProse = scene.proseRow < PANEL_ROWS;
  if (hasProse && !isBroad) {
    const [prose, tools] = cutTop(rest, rest.height - finger - gap, gap);
    return { ...layout, areas: { "message-line": message, turn: row, prose, tools: cutLeft(tools, tools.width - 9 * letter, 0)[1] } };
  }
  const panelWidth = Math.min((holder.height * PANEL_WIDTH) / PANEL_HEIGHT, holder.width - 10.8 * letter);
  const [side, controls] = cutLeft(holder, panelWidth, 2 * gap);
  const [turn, tools] = isBroad ? cutTop(controls, 1.25 * turnHeight, 3 * gap) : [row, controls];
  const areas = { "message-line": message, turn, tools };
  if (hasProse) return { ...layout, areas: { ...areas, prose: side } };
  const panel = fitted(rect(BOARD_WIDTH, 0, PANEL_WIDTH, PANEL_HEIGHT), side);
  return { ...layout, panes: [...panes, { ...panel, to: { ...panel.to, y: side.y } }], areas };
}

/** @param {number} width @param {number} height @param {Scene} scene */
function arrange(width, height, scene) {
  const isWide = width >= 1.15 * height && height >= 520 && width >= 840;
  const margin = Math.min(width, height) < 520 ? 4 : 12;
  return (isWide ? arrangeWide : arrangeCompact)(rect(margin, margin, width - 2 * margin, height - 2 * margin), scene);
}
