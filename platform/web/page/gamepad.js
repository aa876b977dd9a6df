// Gamepads, as the C64's joystick. The other buttons are short cuts for fire held or with a side.
"use strict";

const REPEAT_DELAY = 18; // frames
const REPEAT_PERIOD = 5;
const HOLD_FRAMES = 30;

/** In the standard mapping: up, down, left and right, as buttons and as [axis, sign]. */
const PAD_DIRECTIONS = [12, 13, 14, 15];
const PAD_AXES = [[1, -1], [1, 1], [0, -1], [0, 1]];
const PAD_FIRE = 0;
const PAD_SHORT_CUTS = new Map([[1, INPUT.fireHeld], [9, INPUT.fireHeld], [2, INPUT.fireRight]]);

/** None, where the host's Permissions-Policy forbids them or the page is not on HTTPS. */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

class Joystick {
  #direction = -1;
  #directionFrames = 0;
  #fireFrames = 0;
  /** This press of fire has already meant something. */
  #isFireSpent = false;
  /** @type {number[]} */
  #shortCuts = [];

  /** @param {InputQueue} queue */
  constructor(queue) {
    this.queue = queue;
  }

  /** Call it once a frame. */
  poll() {
    const pads = connectedPads();
    const isDown = (/** @type {number} */ button) => pads.some((pad) => pad.buttons[button]?.pressed);
    const direction = PAD_AXES.findIndex(
      ([axis, sign], at) => isDown(PAD_DIRECTIONS[at]) || pads.some((pad) => pad.axes[axis] * sign > 0.6),
    );
    this.#steer(direction, isDown(PAD_FIRE));
    this.#fire(isDown(PAD_FIRE));
    for (const [button, code] of PAD_SHORT_CUTS) {
      if (isDown(button) && !this.#shortCuts.includes(button)) this.queue.press(code, "pad");
    }
    this.#shortCuts = [...PAD_SHORT_CUTS.keys()].filter(isDown);
  }

  /** @param {number} direction @param {boolean} hasFire */
  #steer(direction, hasFire) {
    this.#directionFrames = direction === this.#direction ? this.#directionFrames + 1 : 0;
    this.#direction = direction;
    if (direction < 0) return;
    const late = this.#directionFrames - REPEAT_DELAY;
    if (!this.#directionFrames) {
      this.queue.press((hasFire ? INPUT.fireUp : INPUT.joyUp) + direction, "pad");
      this.#isFireSpent = hasFire;
    } else if (!hasFire && late >= 0 && late % REPEAT_PERIOD === 0) {
      this.queue.repeat(INPUT.joyUp + direction, "pad");
    }
  }

  /** @param {boolean} hasFire */
  #fire(hasFire) {
    if (!hasFire) {
      if (this.#fireFrames && !this.#isFireSpent) this.queue.press(INPUT.fire, "pad");
      this.#fireFrames = 0;
      this.#isFireSpent = false;
    } else if (++this.#fireFrames === HOLD_FRAMES && !this.#isFireSpent) {
      this.queue.press(INPUT.fireHeld, "pad");
      this.#isFireSpent = true;
    }
  }
}
