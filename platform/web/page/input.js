// The queue of platform/input.h and pointer.h, and the keyboard's part in it.
"use strict";

const INPUT = {
  none: 0, up: 1, down: 2, left: 3, right: 4, return: 5, delete: 6, escape: 7,
  joyUp: 13, fireUp: 17, fireRight: 20, fire: 21, fireHeld: 22, point: 23,
};
const POINTER = { hover: 0, tap: 1, grab: 2, take: 3, carry: 4, drop: 5, pick: 6, confirm: 7, choose: 8, follow: 9 };

/** @typedef {"keys" | "pad" | "mouse" | "finger"} Device */

/** To the shell, a gamepad's player reads what is written for the keys. */
const DEVICE_CODES = { keys: 0, pad: 0, mouse: 1, finger: 2 };

/** The function keys are left to the browser. @type {Record<string, number | undefined>} */
const NAMED_KEYS = {
  ArrowUp: INPUT.up, ArrowDown: INPUT.down, ArrowLeft: INPUT.left, ArrowRight: INPUT.right,
  Enter: INPUT.return, Backspace: INPUT.delete, Delete: INPUT.delete, Escape: INPUT.escape, Home: 8,
};

/** @typedef {{ code: number, act?: number, x?: number, y?: number, reach?: number }} GameEvent */

class InputQueue {
  /** @type {GameEvent[]} */
  events = [];
  /** What the player used last. @type {Device} */
  device = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
  /** A menu on show may take a key for itself. @type {(code: number) => boolean} */
  intercept = () => false;

  /** Of several movements in a row, only the last matters. @param {GameEvent} event */
  add(event) {
    const isMovement = event.act === POINTER.hover || event.act === POINTER.carry;
    if (isMovement && this.events.at(-1)?.act === event.act) this.events.pop();
    this.events.push(event);
  }

  /** @param {number} act */
  point(act, x = 0, y = 0, reach = 0) {
    this.add({ code: INPUT.point, act, x, y, reach });
  }

  /** A key or a gamepad's button that the player has pressed. @param {number} code @param {Device} device */
  press(code, device) {
    this.device = device;
    if (!this.intercept(code)) this.add({ code });
  }

  /** As on the C64, a repeat waits for an empty queue. @param {number} code @param {Device} device */
  repeat(code, device) {
    if (!this.events.length) this.press(code, device);
  }

  /** @param {string} text */
  type(text) {
    for (const code of codesToType(text)) this.add({ code });
  }
}

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFKD").replace(/[\p{M}\p{C}]/gu, "").replaceAll("’", "'");

/** 127 is INPUT_FOREIGN, of which the game tells the player. @param {string} text */
const codesToType = (text) => [...withoutAccents(text)].map((character) => Math.min(character.charCodeAt(0), 127));

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  const hasShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const focus = event.target instanceof Element ? event.target : document.body;
  const leavesField = event.key === "Escape" || (focus.matches(".menu input") && /^(Enter|ArrowUp|ArrowDown)$/.test(event.key));
  return (
    (hasShortcut && !event.getModifierState("AltGraph")) ||
    (focus.matches("input, textarea") && !leavesField) ||
    (focus.matches("button") && (event.key === "Enter" || event.key === " "))
  );
}

/** @param {InputQueue} queue */
function listenToKeyboard(queue) {
  addEventListener("keydown", (event) => {
    const code = NAMED_KEYS[event.key];
    if (isForTheBrowser(event) || (!code && event.key.length !== 1)) return;
    event.preventDefault();
    // A phone's own keyboard is still the finger's.
    const device = event.target instanceof HTMLInputElement ? queue.device : "keys";
    if (!event.repeat) {
      for (const each of code ? [code] : codesToType(event.key)) queue.press(each, device);
    } else if (code && code <= INPUT.right) {
      queue.repeat(code, device);
    }
  });
}
