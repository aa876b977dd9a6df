// Which of the game's keys become buttons, and what those say. The key line is terse; a button has more room.
"use strict";

const MOST_TOOLS = 4;

/** The items of each mode's menu that are one tap away, the most wanted first. @type {Record<string, string[] | undefined>} */
const TOOLS = {
  play: ["Hint", "Undo", "Show routes", "Review", "Replay"],
  puzzles: ["Hint", "Undo", "Show routes", "List", "Solution"],
  study: ["Try again", "Answer", "Play the best", "Undo", "Review", "Automatic", "Analyse", "Leave"],
  "set-up": ["Undo", "Erase", "Solve", "Play this", "Cancel", "Back"],
  guide: [],
};

/** @type {Record<string, string | undefined>} */
const TOOL_ICONS = {
  Hint: "hint", Answer: "hint", Solution: "look", Undo: "undo", "Try again": "undo", "Show routes": "routes",
  Review: "graph", Analyse: "look", Solve: "look", List: "list", Leave: "close", Cancel: "close", Back: "close",
  Erase: "rub", Menu: "menu",
};

/** By a menu's label, or by a prompt's, either of which may follow the name of a mode. @type {Record<string, string | undefined>} */
const PLAINER_LABELS = {
  "Show routes": "Routes", Automatic: "Autoplay", auto: "Autoplay", "Play the best": "Play best",
  "puzzles Next": "Next puzzle", "puzzles Previous": "Previous puzzle", "puzzles next": "Next puzzle",
  "study next": "Next mistake", "study show": "Answer", try: "Try again", more: "Menu", title: "To the title",
  "to the puzzle": "Start the puzzle", "ladder play": "Play this level",
  "set-up Cancel": "Leave", "set-up Back": "Leave", yes: "Promote", no: "Don’t promote", "go back": "Cancel",
};

/** For a page of help, whose mode may be any. @type {Record<string, string | undefined>} */
const HELP_LABELS = { next: "Next page", back: "Page back", leave: "Close" };

/** The two halves of a pair of keys, by its label. @type {Record<string, [string, string] | undefined>} */
const PAIR_LABELS = { step: ["Back", "Forward"], pick: ["Weaker", "Stronger"] };

/** By PROMPT: what each sends, and its name on the keyboard and on a gamepad. @type {Record<number, [number, string, string] | undefined>} */
const PROMPT_KEYS = {
  [PROMPT.return]: [INPUT.return, "Return", "A"],
  [PROMPT.space]: [32, "Space", "X"],
  [PROMPT.delete]: [INPUT.delete, "Del", "B"],
  [PROMPT.stop]: [INPUT.escape, "Esc", "B"],
  [PROMPT.left]: [INPUT.left, "Left", "Left"],
  [PROMPT.anyKey]: [INPUT.return, "Any key", "A"],
  [PROMPT.cursorKeys]: [INPUT.none, "Arrows", "Stick"],
  [PROMPT.cancel]: [INPUT.escape, "Esc", "B"],
  [PROMPT.menu]: ["m".charCodeAt(0), "M", "B"],
};

/** @typedef {{ label: string, code: number, keyName: string, icon?: string }} KeyButton */

/** @param {Scene} scene @param {string} label */
const plainerLabel = (scene, label) => PLAINER_LABELS[`${scene.mode} ${label}`] ?? PLAINER_LABELS[label] ?? capitalised(label);

/** @param {Scene} scene */
const isThinking = (scene) => scene.prompt.startsWith(" Thinking.");

/** @param {Scene} scene */
const isDemo = (scene) => scene.prompt.startsWith(" Demo.");

/** Of a game or a puzzle. @param {Scene} scene */
const isMainMenu = (scene) => ["play Menu", "puzzles Puzzle"].includes(`${scene.mode} ${scene.menu.title}`);

/** @param {PromptItem} item */
const opensMenu = ({ kind, label }) => kind === PROMPT.menu && ["menu", "more", "stop"].includes(label);

/** @param {Scene} scene */
const hasTools = (scene) => scene.mode in TOOLS && scene.menu.items.length > 0 && scene.proseRow > 0 && !scene.isEntry;

/** Whether the game would take a key of its menu now. @param {Scene} scene */
function areToolsLive(scene) {
  return hasTools(scene) && !scene.menu.isOpen && (Boolean(scene.board) || readPrompt(scene, "keys").some(opensMenu));
}

/** The key is 0 for one that cannot be used now. @param {Scene} scene */
function toolsOf(scene) {
  const standing = { play: "Hint", "set-up": "Undo" }[scene.mode];
  const ownKey = scene.mode === "set-up" ? "u".charCodeAt(0) : 0;
  return (TOOLS[scene.mode] ?? [])
    .filter((label) => label === standing || itemCalled(scene, label))
    .slice(0, MOST_TOOLS)
    .map((label) => ({ label, key: itemCalled(scene, label)?.key ?? ownKey }));
}

/** @param {Scene} scene @param {PromptItem} item @param {Device} device @returns {KeyButton[]} */
function buttonsFor(scene, { kind, label }, device) {
  if (kind === PROMPT.leftRight || kind === PROMPT.upDown) {
    const [less, more] = PAIR_LABELS[label] ?? [`${capitalised(label)} -`, `${capitalised(label)} +`];
    return kind === PROMPT.leftRight
      ? [{ label: less, code: INPUT.left, keyName: "Left", icon: "◀" }, { label: more, code: INPUT.right, keyName: "Right", icon: "▶" }]
      : [{ label: less, code: INPUT.down, keyName: "Down" }, { label: more, code: INPUT.up, keyName: "Up" }];
  }
  const [code, ...names] = PROMPT_KEYS[kind] ?? [kind, String.fromCharCode(kind).toUpperCase()];
  const isHelp = scene.keys.some((item) => item.kind === PROMPT.left);
  return [{ label: (isHelp && HELP_LABELS[label]) || plainerLabel(scene, label), code, keyName: names[Number(device === "pad")] }];
}

/** The prompt's keys, less those that the board or a tool does better. @param {Scene} scene @param {Device} device */
function keyButtonsOf(scene, device) {
  if (isDemo(scene)) return [{ label: "To the title", code: INPUT.return, keyName: "Any key" }];
  const isPointer = device === "mouse" || device === "finger";
  const tools = hasTools(scene) && device !== "pad" ? toolsOf(scene).map(({ label }) => plainerLabel(scene, label)) : [];
  return scene.keys
    .filter((item) => item.kind !== PROMPT.note && !(hasTools(scene) && opensMenu(item)))
    .filter(({ kind }) => !(isPointer && scene.board) || (kind === PROMPT.menu && !hasTools(scene)))
    .filter(({ kind }) => !(isPointer && scene.isEntry && kind === PROMPT.delete))
    .flatMap((item) => buttonsFor(scene, item, device))
    .filter(({ label }) => !tools.includes(label));
}
