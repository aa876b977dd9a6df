// The game's menu that is open, shown as the page's buttons, with the page's own items among them.
"use strict";

const NO_KEY = "~".charCodeAt(0);
const TICK = "\x7f";

class GameMenu {
  #view = new MenuView(element("menu", HTMLElement));
  /** The device and the page's items are fixed while a menu is open, so that nothing moves under the pointer. */
  #opened = { signature: "", isPointer: false, namesKeys: false, extras: pageItems(null) };
  #gameChoice = -1;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.queue = page.session.machine.queue;
  }

  /** The library has changed. */
  refresh() {
    this.#opened.signature = "";
  }

  /** @param {Scene} scene @param {Layout} layout */
  show(scene, layout) {
    const { isOpen, title, items, choice, canClose } = scene.menu;
    if (!isOpen) {
      this.refresh();
      this.#view.forget();
      return;
    }
    const { device } = this.queue;
    const signature = JSON.stringify([title, items.map(({ key }) => key)]);
    if (signature !== this.#opened.signature) {
      const isPointer = device === "mouse" || device === "finger";
      this.#opened = { signature, isPointer, namesKeys: device === "mouse" || device === "keys", extras: pageItems(this.page) };
    }
    const { isPointer, extras } = this.#opened;
    const tools = isPointer && isMainMenu(scene) ? toolsOf(scene) : [];
    const own = items.map((item, at) => this.#itemFor(scene, item, at));
    const kept = own.filter((_, at) => !tools.some(({ label }) => label === items[at].label));
    const all = [...extras.first, ...kept.slice(0, extras.place), ...extras.among, ...kept.slice(extras.place), ...extras.last];
    for (const item of all) item.hotkey ??= all.some(({ hotkey }) => hotkey) && !isList(scene) ? "" : undefined;
    if (isTitle(scene) && !canClose) all[0] = { ...all[0], isLead: true };
    const close = canClose ? () => this.queue.add({ code: INPUT.escape }) : undefined;
    if (this.#view.show({ title, items: all, close }) || choice !== this.#gameChoice) {
      this.#view.choose(!choice && extras.first.length ? 0 : Math.max(0, all.indexOf(own[choice])));
    }
    this.#gameChoice = choice;
    this.#fit(all, layout, canClose || !(layout.isWide || layout.panes.length > 1));
  }

  /** Shares out the height, in two columns if one would be cramped. @param {MenuItem[]} items @param {Layout} layout @param {boolean} hasHeader */
  #fit(items, { areas, finger, letter, isWide }, hasHeader) {
    const { width = 0, height = 0 } = areas.menu ?? {};
    const { style, classList } = this.#view.holder;
    const room = height - 0.7 * letter - (hasHeader ? 0.9 * finger : 0) - (items[0].note ? 1.5 * letter : 0);
    const leastRow = this.#opened.namesKeys && isWide ? 1.4 * letter : 0.85 * finger;
    const leastColumn = (items.some(({ tally, step }) => tally ?? step) ? 19 : 11) * letter;
    const isInTwo = items.length * leastRow > room && width > 2 * leastColumn;
    const rows = isInTwo ? Number(Boolean(items[0].isLead)) + Math.ceil(items.filter(({ isLead }) => !isLead).length / 2) : items.length;
    classList.toggle("two", isInTwo);
    classList.toggle("bare", !hasHeader);
    style.setProperty("--row", `${Math.floor(Math.min(1.2 * finger, Math.max(room / rows, Math.min(leastRow, 0.72 * finger))))}px`);
  }

  /** @param {Scene} scene @param {SceneItem} item @param {number} at @returns {MenuItem} */
  #itemFor(scene, { key, label, value, row }, at) {
    const send = (/** @type {number} */ code) => this.queue.point(POINTER.choose, at, code);
    /** @type {MenuItem} */
    const item = { label: plainerLabel(scene, label), run: () => send(INPUT.return), isLead: label === "Start play" };
    if (this.#opened.namesKeys && key !== NO_KEY) item.hotkey = String.fromCharCode(key).toUpperCase();
    if (value) return { ...item, value, step: (step) => send(step < 0 ? INPUT.left : INPUT.right) };
    if (key !== NO_KEY) return item;
    if (isList(scene)) return { ...item, label, tally: lettersOf(scene.cells[row].slice(0, PANEL_COLUMN)).trim().split(" ")[0] };
    const isPuzzle = scene.mode === "puzzles";
    return isPuzzle ? { ...item, mark: label.startsWith(TICK) ? "✓" : "", label: `No. ${label.slice(1).replace(/ +/, ": ")}` } : { ...item, label };
  }

  /** Keys that were typed ahead are for whatever the game shows by then. @param {number} code */
  steer(code) {
    const isBehind = this.queue.events.some((event) => event.code !== INPUT.point || event.y !== INPUT.point);
    if (!this.page.scene?.menu.isOpen || isBehind || !this.#view.steer(code)) return false;
    // This key does nothing but put off the title's demo.
    if (!this.queue.events.length && isTitle(this.page.scene)) this.queue.point(POINTER.choose, this.#gameChoice, INPUT.point);
    return true;
  }
}
