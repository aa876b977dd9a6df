// A menu as buttons, worked by pointer, keys or gamepad. It serves the game's menus and the page's own.
"use strict";

/**
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {() => void} [run]
 * @property {string} [hotkey]
 * @property {string} [note] a second line
 * @property {string} [mark] before the label
 * @property {string} [tally] after it
 * @property {string} [value] a setting, which `step` changes
 * @property {(step: number) => void} [step]
 * @property {HTMLInputElement | HTMLTextAreaElement} [field]
 * @property {boolean} [isLead] what most players want
 *
 * @typedef {object} Menu
 * @property {string} title
 * @property {MenuItem[]} items
 * @property {string[]} [text] above the items
 * @property {string[]} [smallPrint] below them
 * @property {() => void} [close]
 */

/** What a gamepad's codes mean in a menu. @type {Record<number, number | undefined>} */
const PAD_KEYS = {
  [INPUT.joyUp]: INPUT.up, [INPUT.joyUp + 1]: INPUT.down, [INPUT.joyUp + 2]: INPUT.left, [INPUT.joyUp + 3]: INPUT.right,
  [INPUT.fire]: INPUT.return, [INPUT.fireHeld]: INPUT.escape, [INPUT.fireUp]: INPUT.escape, 32: INPUT.return,
};

class MenuView {
  /** @type {Menu} */
  menu = { title: "", items: [] };
  choice = 0;
  /** @type {HTMLElement[]} */
  #rows = [];
  #shown = "";

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
  }

  /** Its buttons last while only the values change. True if they are new. @param {Menu} menu */
  show(menu) {
    const signature = JSON.stringify({ ...menu, items: menu.items.map((item) => ({ ...item, value: Boolean(item.value) })) });
    const isNew = signature !== this.#shown;
    this.#shown = signature;
    this.menu = menu;
    if (isNew) this.#build();
    this.#rows.forEach((row, at) => {
      const value = row.querySelector(".value");
      if (value instanceof HTMLElement) setText(value, menu.items[at].value ?? "");
    });
    return isNew;
  }

  forget() {
    this.#shown = "";
  }

  /** @param {number} choice */
  choose(choice) {
    this.choice = choice;
    this.#rows.forEach((row, at) => row.classList.toggle("chosen", at === choice));
  }

  /** False for a key that a menu has no use for. @param {number} code */
  steer(code) {
    const key = PAD_KEYS[code] ?? code;
    const { items, close } = this.menu;
    const item = items[this.choice];
    if (key === INPUT.up || key === INPUT.down || (key === INPUT.return && item.field)) {
      this.choose((this.choice + (key === INPUT.up ? items.length - 1 : 1)) % items.length);
      this.#rows[this.choice].scrollIntoView({ block: "nearest" });
      (items[this.choice].field ?? element("picture", HTMLElement)).focus();
    } else if (key === INPUT.return) {
      if (item.run) item.run();
      else item.step?.(1);
    } else if (item.step && (key === INPUT.left || key === INPUT.right)) {
      item.step(key === INPUT.left ? -1 : 1);
    } else if (key === INPUT.escape || (key === INPUT.left && !items.some(({ step }) => step))) {
      close?.();
    } else {
      return false;
    }
    return true;
  }

  #build() {
    const { title, text = [], smallPrint = [], items, close } = this.menu;
    this.#rows = items.map((item, at) => this.#buildRow(item, at));
    const back = close ? make("button", { onclick: () => this.menu.close?.() }, ornament("span", "◀", "icon"), "Back") : false;
    named(this.holder, title).replaceChildren(
      make("header", {}, make("h2", {}, title), back),
      make("div", { className: "body" },
        ...text.map((words) => make("p", {}, words)),
        make("div", { className: "items" }, ...this.#rows),
        ...smallPrint.map((words) => make("p", { className: "small" }, words))),
    );
  }

  /** @param {MenuItem} item @param {number} at */
  #buildRow({ label, hotkey, note, mark, tally, step, field, isLead }, at) {
    const act = (/** @type {number} */ direction) => () => {
      this.choose(at);
      const now = this.menu.items[at];
      if (now.step) now.step(direction);
      else now.run?.();
    };
    const stepper = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ direction) =>
      named(make("button", { className: "step", onclick: act(direction) }, sign), `${label}: ${name}`);
    const button = make("button", { className: "label", onclick: act(1) },
      hotkey !== undefined && ornament("kbd", hotkey),
      mark !== undefined && make("span", { className: "mark" }, mark),
      make("span", { className: "words" }, label, note !== undefined && make("span", { className: "note" }, note)),
      tally !== undefined && make("span", { className: "tally" }, tally));
    const parts = field
      ? [make("label", {}, field instanceof HTMLInputElement && label, named(field, label))]
      : step ? [button, stepper("◀", "previous", -1), make("span", { className: "value" }), stepper("▶", "next", 1)] : [button];
    const row = make("div", { className: `item${isLead ? " lead" : ""}` }, ...parts);
    row.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.choose(at));
    row.addEventListener("focusin", () => this.choose(at));
    return row;
  }
}
