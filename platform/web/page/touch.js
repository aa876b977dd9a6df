// The mouse and fingers on the picture and the hand. src/shell/pointer decides what they play.
"use strict";

/** In CSS pixels: four times a finger's usual error; how far above it a piece from the hand floats; and how far a tap may slip. */
const FINGER_REACH = 32;
const FINGER_LIFT = 56;
const TAP_SLIP = { finger: 12, mouse: 5 };

const OFF_THE_BOARD = -1000;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {Pane} pane
 * @property {HTMLElement | null} hand the piece of the hand that it began on
 * @property {boolean} isOnLink
 * @property {boolean} isDrag
 */

/** In the screen's pixels. @param {Pane} pane @param {PointerEvent} event */
function pixelAt({ from, to }, { clientX, clientY }, lift = 0) {
  const scale = to.width / from.width;
  return { x: Math.floor(from.x + (clientX - to.x) / scale), y: Math.floor(from.y + (clientY - lift - to.y) / scale) };
}

class Touches {
  /** @type {Press | null} */
  #press = null;
  #lastLink = -1;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.queue = page.session.machine.queue;
    addEventListener("pointerdown", (event) => this.#begin(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#end(event));
    addEventListener("pointercancel", (event) => this.#end(event));
    // Or Chromium takes a quick drag for a fling, and the next tap only for stopping it.
    addEventListener("touchmove", (event) => this.#press && event.cancelable && event.preventDefault(), { passive: false });
    // A long press is on its way to being a drag.
    addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
  }

  /** @param {EventTarget | null} target */
  #paneOf(target) {
    const { canvases, layout } = this.page.display;
    return target instanceof HTMLCanvasElement ? layout?.panes[canvases.indexOf(target)] : undefined;
  }

  /** @param {number} act @param {Pane} pane @param {PointerEvent} event */
  #send(act, pane, event, lift = 0) {
    const { x, y } = pixelAt(pane, event, lift);
    const reach = event.pointerType === "mouse" ? 0 : Math.ceil((FINGER_REACH * pane.from.width) / pane.to.width);
    this.queue.point(act, x, y, reach);
  }

  /** The move, the point of the graph or the rung that is there, or -1. @param {Pane} pane @param {PointerEvent} event */
  #linkAt(pane, event) {
    const { scene, session } = this.page;
    const isOfUse = scene && !scene.menu.isOpen && (scene.mode === "ladder" || (areToolsLive(scene) && (
      scene.mode === "play" || (scene.mode === "study" && !scene.board))));
    const { x, y } = pixelAt(pane, event);
    return isOfUse ? session.program?.call.screen_link_at(x, y) ?? -1 : -1;
  }

  /** @param {number} link */
  #follow(link) {
    if (link < 0 || link === this.#lastLink) return;
    if (this.page.scene?.mode === "play" && this.#lastLink < 0) this.queue.type("r");
    this.#lastLink = link;
    this.queue.point(POINTER.follow, link);
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const hand = event.target instanceof Element ? event.target.closest(".hand:enabled") : null;
    const pane = hand ? this.page.display.layout?.panes[0] : this.#paneOf(event.target);
    if (!event.isPrimary || event.button || !pane) return;
    this.#lastLink = -1;
    const isOnLink = !hand && this.#linkAt(pane, event) >= 0;
    this.#press = { start: event, pane, hand: hand instanceof HTMLElement ? hand : null, isOnLink, isDrag: false };
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const pane = this.#paneOf(event.target);
    element("picture", HTMLElement).style.cursor = pane && this.#linkAt(pane, event) >= 0 ? "pointer" : "";
    if (!this.page.scene?.board || this.page.sheets.isOpen()) return;
    if (pane) this.#send(POINTER.hover, pane, event);
    else if (this.page.scene.board.isPointing) this.queue.point(POINTER.hover, OFF_THE_BOARD);
  }

  /** @param {Press} press */
  #liftOf({ hand, start }) {
    return hand && start.pointerType !== "mouse" ? FINGER_LIFT : 0;
  }

  /** @param {Press} press */
  #beginDrag(press) {
    press.isDrag = true;
    if (press.hand) {
      this.queue.point(POINTER.take, Number(press.hand.dataset.piece));
      element("carried", HTMLElement).replaceChildren(...[...press.hand.children].map((child) => child.cloneNode(true)));
    } else if (!press.isOnLink) {
      this.#send(POINTER.grab, press.pane, press.start);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press && event.pointerType === "mouse") this.#hover(event);
    if (!press || event.pointerId !== press.start.pointerId) return;
    const slip = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    if (!press.isDrag && slip > TAP_SLIP[event.pointerType === "mouse" ? "mouse" : "finger"]) this.#beginDrag(press);
    if (!press.isDrag) return;
    if (press.isOnLink) this.#follow(this.#linkAt(press.pane, event));
    else this.#send(POINTER.carry, press.pane, event, this.#liftOf(press));
    const carried = element("carried", HTMLElement);
    carried.hidden = !press.hand;
    carried.classList.toggle("over-board", Boolean(this.page.scene?.board?.isPointing));
    Object.assign(carried.style, { left: `${event.clientX}px`, top: `${event.clientY - this.#liftOf(press)}px` });
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const press = this.#press;
    if (!press || event.pointerId !== press.start.pointerId) return;
    this.#press = null;
    element("carried", HTMLElement).hidden = true;
    if (event.type === "pointercancel") {
      if (press.isDrag) this.queue.point(POINTER.drop, OFF_THE_BOARD);
    } else if (press.isOnLink) {
      this.#follow(this.#linkAt(press.pane, press.isDrag ? event : press.start));
    } else if (press.isDrag) {
      this.#send(POINTER.drop, press.pane, event, this.#liftOf(press));
    } else if (press.hand) {
      this.queue.point(POINTER.pick, Number(press.hand.dataset.piece));
    } else {
      this.#tap(press);
    }
  }

  /** With no board to play on, a tap closes a menu or turns a page. @param {Press} press */
  #tap({ pane, start }) {
    const { scene } = this.page;
    if (scene?.board) {
      this.#send(POINTER.tap, pane, start);
    } else if (scene?.menu.isOpen) {
      if (scene.menu.canClose) this.queue.add({ code: INPUT.escape });
    } else if (scene?.prompt.includes(OR_CLICK)) {
      const goesOn = (/** @type {PromptItem} */ { kind }) => kind === PROMPT.return || kind === PROMPT.anyKey;
      if (scene.keys.some(goesOn) || isDemo(scene)) this.queue.add({ code: INPUT.return });
    }
  }
}

/** @param {InputQueue} queue */
function followPointerDevice(queue) {
  addEventListener("pointerdown", (event) => (queue.device = event.pointerType === "mouse" ? "mouse" : "finger"), { capture: true });
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && (event.movementX || event.movementY)) queue.device = "mouse";
  }, { capture: true });
}
