// For fingers: the menu's items and the key line's keys again, as buttons.
"use strict";

/** @type {Record<number, string | undefined>} */
const ARROWS = { [INPUT.up]: "↑", [INPUT.down]: "↓", [INPUT.left]: "←", [INPUT.right]: "→" };

const TICK = "\x7f";

/** @param {Target} target */
function labelOf({ key, label, value }) {
  const words = (value ? `${label}: ${value}` : label).replace(TICK, "✓ ").replace(/\s+/g, " ").trim();
  return `${ARROWS[key] ?? ""} ${words.charAt(0).toUpperCase()}${words.slice(1)}`.trim();
}

class Buttons {
  #shown = "";

  /** @param {InputQueue} queue */
  constructor(queue) {
    this.queue = queue;
  }

  /** @param {Program} program */
  show(program) {
    const all = program.targets();
    const items = all.filter((target) => target.row < ROWS - 1);
    // With the items themselves to hand, the keys that choose among them are of no use.
    const choosers = items.length ? [INPUT.up, INPUT.down, INPUT.return] : [];
    const targets = [...items, ...all.filter(({ row, key }) => row === ROWS - 1 && !choosers.includes(key))];
    const labels = targets.map(labelOf);
    const shown = JSON.stringify(targets);
    if (shown === this.#shown) return;
    this.#shown = shown;
    element("buttons", HTMLElement).replaceChildren(
      ...targets.map(({ column, row, height }, at) => {
        const button = Object.assign(document.createElement("button"), { textContent: labels[at] });
        button.addEventListener("click", () => {
          this.queue.add({ code: INPUT.click, x: column * CELL, y: row * CELL, isFinger: false });
          // A long menu may have scrolled the board away. An item with a value leaves the menu open.
          if (row < ROWS - 1 && height === 1) scrollTo(0, 0);
        });
        return button;
      }),
    );
  }
}
