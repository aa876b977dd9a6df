// The queue of platform/input.h and pointer.h, and the keyboard's part in it.
"use strict";

const INPUT = {
  none: 0, up: 1, down: 2, left: 3, right: 4, return: 5, delete: 6, escape: 7,
  joyUp: 13, fireUp: 17, fireRight: 20, fire: 21, fireHeld: 22, point: 23, click: 24,
};

/** The function keys are left to the browser. @type {Record<string, number | undefined>} */
const NAMED_KEYS = {
  ArrowUp: INPUT.up, ArrowDown: INPUT.down, ArrowLeft: INPUT.left, ArrowRight: INPUT.right,
  Enter: INPUT.return, Backspace: INPUT.delete, Delete: INPUT.delete, Escape: INPUT.escape, Home: 8,
};

/** @typedef {{ code: number, x?: number, y?: number, isFinger?: boolean }} GameEvent */

class InputQueue {
  /** @type {GameEvent[]} */
  events = [];

  /** Of several movements in a row, only the last matters. @param {GameEvent} event */
  add(event) {
    if (event.code === INPUT.point && this.events.at(-1)?.code === INPUT.point) this.events.pop();
    this.events.push(event);
  }

  /** As on the C64, a repeat waits for an empty queue. @param {number} code */
  repeat(code) {
    if (!this.events.length) this.add({ code });
  }

  /** Returns what it typed: no accent, nor any character that the C64 lacks. @param {string} text */
  type(text) {
    const plain = text.normalize("NFKD").replace(/[\p{M}\p{C}]/gu, "");
    // 127 is INPUT_FOREIGN, of which the game tells the player.
    for (const character of plain) this.add({ code: Math.min(character.charCodeAt(0), 127) });
    return plain.replace(/[^ -~]/g, "");
  }
}

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  const hasShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const focus = event.target instanceof Element ? event.target : document.body;
  return (
    (hasShortcut && !event.getModifierState("AltGraph")) ||
    focus.closest("dialog, input") !== null ||
    (focus.matches("button, a") && (event.key === "Enter" || event.key === " "))
  );
}

/** @param {InputQueue} queue */
function listenToKeyboard(queue) {
  addEventListener("keydown", (event) => {
    const code = NAMED_KEYS[event.key];
    if (isForTheBrowser(event) || (!code && event.key.length !== 1)) return;
    event.preventDefault();
    if (event.repeat) {
      if (code && code <= INPUT.right) queue.repeat(code);
    } else if (code) {
      queue.add({ code });
    } else {
      queue.type(event.key);
    }
  });
}
