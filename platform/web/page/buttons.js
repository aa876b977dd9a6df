// For fingers: the menu's items and the key line's keys again, as buttons, and a field for typing.
"use strict";

/** @type {Record<number, string | undefined>} */
const ARROWS = { [INPUT.up]: "↑", [INPUT.down]: "↓", [INPUT.left]: "←", [INPUT.right]: "→" };

/** "N New game" gives "New game", and "M:menu" gives "Menu". @param {string[]} rows @param {Target} target */
function labelOf(rows, { column, row, width, height, key }) {
  const text = rows.slice(row, row + height).map((line) => line.slice(column, column + width)).join(" ");
  const keyName = row === ROWS - 1 ? /^[^:]*:?/ : /^ \S (?=\S)/;
  const words = text.replace(/ +< /, ": ").replace(/ > *$/, "").replace(keyName, "").replace(/\s+/g, " ").trim();
  return `${ARROWS[key] ?? ""} ${words.charAt(0).toUpperCase()}${words.slice(1)}`.trim();
}

class Buttons {
  #shown = "";

  /** @param {InputQueue} queue */
  constructor(queue) {
    const field = element("entry-text", HTMLInputElement);
    this.queue = queue;
    element("entry", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#press({ code: INPUT.return });
      field.blur();
    });
  }

  /** What is in the field goes before a Return. @param {GameEvent} event */
  #press(event, key = event.code) {
    const field = element("entry-text", HTMLInputElement);
    if (key === INPUT.return) this.queue.type(field.value);
    field.value = "";
    this.queue.add(event);
  }

  /** @param {Program} program */
  show(program) {
    const rows = program.rows();
    const all = program.targets();
    const items = all.filter((target) => target.row < ROWS - 1);
    // With the items themselves to hand, the keys that choose among them are of no use.
    const choosers = items.length ? [INPUT.up, INPUT.down, INPUT.return] : [];
    const targets = [...items, ...all.filter(({ row, key }) => row === ROWS - 1 && !choosers.includes(key))];
    const labels = targets.map((target) => labelOf(rows, target));
    const shown = JSON.stringify([targets, labels]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    element("entry", HTMLFormElement).hidden = !all.some(({ key }) => key === INPUT.delete);
    element("buttons", HTMLElement).replaceChildren(
      ...targets.map(({ column, row, key }, at) => {
        const button = Object.assign(document.createElement("button"), { textContent: labels[at] });
        const click = { code: INPUT.click, x: column * CELL, y: row * CELL, isFinger: false };
        button.addEventListener("click", () => this.#press(click, key));
        return button;
      }),
    );
  }
}
