// The picture, and the mouse and fingers on it; and the same screen as text, for screen readers.
"use strict";

const PANEL_LEFT = 24 * CELL;
const LINES_TOP = 22 * CELL;

/** Each canvas shows [left, top, width, height] of the screen. The style sheet chooses among them. */
const PARTS = {
  whole: [0, 0, WIDTH, HEIGHT],
  board: [0, 0, PANEL_LEFT, LINES_TOP],
  panel: [PANEL_LEFT, 0, WIDTH - PANEL_LEFT, LINES_TOP],
  lines: [0, LINES_TOP, WIDTH, HEIGHT - LINES_TOP],
};

class Display {
  #picture = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  #isStale = true;
  /** In the screen's pixels. @type {{ x: number, y: number } | null} */
  #mouse = null;
  /** @type {Target | undefined} */
  #lit;

  /** @param {InputQueue} queue */
  constructor(queue) {
    const observer = new ResizeObserver(() => (this.#isStale = true));
    for (const [id, part] of Object.entries(PARTS)) {
      const canvas = element(id, HTMLCanvasElement);
      canvas.style.aspectRatio = `${part[2]} / ${part[3]}`;
      observer.observe(canvas);
      this.#listen(canvas, part, queue);
    }
  }

  /** @param {HTMLCanvasElement} canvas @param {number[]} part @param {InputQueue} queue */
  #listen(canvas, [left, top, width, height], queue) {
    let isFinger = false;
    const placeOf = (/** @type {MouseEvent} */ event) => {
      const box = canvas.getBoundingClientRect();
      return {
        x: left + Math.floor(((event.clientX - box.left) * width) / box.width),
        y: top + Math.floor(((event.clientY - box.top) * height) / box.height),
      };
    };
    canvas.addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"));
    canvas.addEventListener("click", (event) => queue.add({ code: INPUT.click, ...placeOf(event), isFinger }));
    canvas.addEventListener("pointerleave", () => (this.#mouse = null));
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse") return;
      this.#mouse = placeOf(event);
      queue.add({ code: INPUT.point, ...this.#mouse, isFinger: false });
    });
  }

  /** @param {Program} program */
  show(program) {
    const pixels = program.call.screen_pixels();
    const screen = element("screen", HTMLElement);
    if (screen.classList.contains("has-board") !== Boolean(program.call.screen_has_board())) {
      screen.classList.toggle("has-board");
      this.#isStale = true;
    }
    if (pixels) {
      const image = new ImageData(new Uint8ClampedArray(program.bytes(pixels, WIDTH * HEIGHT * 4)), WIDTH);
      this.#picture.getContext("2d")?.putImageData(image, 0, 0);
      screen.style.setProperty("--border", `#${program.call.screen_border().toString(16).padStart(6, "0")}`);
      this.#speak(program);
    }
    const lit = program.targets().find((target) => this.#isUnderMouse(target));
    if (pixels || this.#isStale || JSON.stringify(lit) !== JSON.stringify(this.#lit)) {
      this.#isStale = false;
      this.#lit = lit;
      screen.style.cursor = lit ? "pointer" : "";
      for (const [id, part] of Object.entries(PARTS)) this.#draw(element(id, HTMLCanvasElement), part);
    }
  }

  /** @param {Target} target */
  #isUnderMouse({ column, row, width, height }) {
    const across = (this.#mouse?.x ?? -1) / CELL - column;
    const down = (this.#mouse?.y ?? -1) / CELL - row;
    return across >= 0 && across < width && down >= 0 && down < height;
  }

  /**
   * Draws at the next whole multiple of the size on show. The browser's slight shrinking then keeps
   * the pixels both sharp and even.
   * @param {HTMLCanvasElement} canvas @param {number[]} part
   */
  #draw(canvas, [left, top, width, height]) {
    const scale = Math.ceil((canvas.clientWidth * devicePixelRatio) / width);
    const context = canvas.getContext("2d");
    if (!scale || !context) return;
    if (canvas.width !== width * scale) Object.assign(canvas, { width: width * scale, height: height * scale });
    context.imageSmoothingEnabled = false;
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.drawImage(this.#picture, 0, 0);
    if (this.#lit) {
      const lit = this.#lit;
      context.fillStyle = "#ffffff38";
      context.fillRect(lit.column * CELL, lit.row * CELL, lit.width * CELL, lit.height * CELL);
    }
  }

  /** A search's progress changes too fast to be read out. @param {Program} program */
  #speak(program) {
    const text = program.rows().map((row) => row.trimEnd()).join("\n");
    const message = text.includes("\nThinking.") ? "Thinking" : program.message();
    for (const [id, words] of [["screen-text", text], ["message", message]]) {
      const holder = element(id, HTMLElement);
      if (holder.textContent !== words) holder.textContent = words;
    }
  }
}
