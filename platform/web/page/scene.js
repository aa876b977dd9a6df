// What the program has on show, read once a frame from src/shell/host/scene.c and the screen.
"use strict";

const PANEL_COLUMN = 24;
const PANEL_ROWS = 21;
const MESSAGE_ROW = 22;
const TILE_HEAVY_RULE = "\x0c";

/** The kinds of src/shell/core/prompt.h. Any other is the key itself. */
const PROMPT = {
  return: 1, space: 2, delete: 3, stop: 4, left: 5, leftRight: 6, upDown: 7, anyKey: 8, cursorKeys: 9,
  cancel: 10, menu: 11, note: 32,
};
const OR_CLICK = "\x0c";
const FOR_STICK = "\r";

/**
 * @typedef {{ key: number, label: string, value: string, row: number }} SceneItem
 * @typedef {{ kind: number, label: string }} PromptItem
 *
 * @typedef {object} SceneBoard
 * @property {{ name: string, isHeld: boolean }[]} hand
 * @property {boolean} isHandEmpty
 * @property {boolean} isPointing
 * @property {string} action what the green button would play
 * @property {string} tip
 * @property {number} hint
 *
 * @typedef {object} HostScene
 * @property {string} mode
 * @property {string} prompt
 * @property {string} spaceLabel
 * @property {boolean} hasEdits
 * @property {{ isOpen: boolean, canClose: boolean, title: string, column: number, row: number, choice: number, items: SceneItem[] }} menu
 * @property {SceneBoard} [board] while a piece can be moved
 *
 * @typedef {HostScene & ReturnType<typeof readScreen> & { keys: PromptItem[], isEntry: boolean }} Scene
 */

/** Tile codes as text, with a space for each tile that is no letter or sign. @param {string} codes */
const lettersOf = (codes) => codes.replace(/[^ -~]/g, (code) => SIGNS[code.charCodeAt(0)] ?? " ");

/** @param {string} codes */
const isBlank = (codes) => /^[\0 ]*$/.test(codes);

/** @param {HostScene} scene @param {Device} device @returns {PromptItem[]} */
function readPrompt({ prompt, spaceLabel }, device) {
  const [forKeys, forStick = forKeys] = prompt.replaceAll(OR_CLICK, "").split(FOR_STICK);
  return [...(device === "pad" ? forStick : forKeys).matchAll(/([^])(.*)\n/g)]
    .map(([, kind, label]) => ({ kind: kind.charCodeAt(0), label: label || spaceLabel }))
    .filter(({ kind, label }) => label && !(device === "pad" && kind > PROMPT.note));
}

/** @param {Program} program */
function readScreen(program) {
  const cells = program.cells();
  return {
    cells,
    message: lettersOf(cells[MESSAGE_ROW]).trim(),
    isError: cells[MESSAGE_ROW + 1].startsWith(TILE_HEAVY_RULE),
    proseRow: program.call.screen_prose_row(),
    isPage: Boolean(program.call.screen_is_page()),
  };
}

/** @param {Program} program @returns {Scene} */
function readScene(program) {
  /** @type {HostScene} */
  const scene = JSON.parse(program.string(program.call.host_scene()));
  return {
    ...scene,
    ...readScreen(program),
    keys: readPrompt(scene, program.machine.queue.device),
    isEntry: readPrompt(scene, "keys").some(({ kind }) => kind === PROMPT.cancel),
  };
}

/** On a wide page, such a row holds only words from its left margin. @param {string} codes */
const isProse = (codes) => /^[\0 ][!-~][\0 -~]*$/.test(codes);

/** The words on the panel or the page, as paragraphs. A heading has no full stop. @param {Scene} scene */
function proseOf({ cells, isPage, proseRow }) {
  const lines = isPage
    ? cells.slice(0, MESSAGE_ROW).map((codes) => (isProse(codes) ? codes : ""))
    : cells.slice(proseRow, PANEL_ROWS).map((codes) => codes.slice(PANEL_COLUMN + 1));
  const [first = "", ...rest] = lines.map((codes) => lettersOf(codes).trim()).join("\n").trim().split("\n");
  const text = [isPage ? `${first}\n` : first, ...rest].join("\n");
  return text.split(/\n\n+/).map((paragraph) => paragraph.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** Whether the menu that takes keys has an item, on show or not. @param {Scene} scene @param {string} label */
const itemCalled = (scene, label) => scene.menu.items.find((item) => item.label === label);
