// Puts a layout into effect: the picture, the message and any prose; and the screen as text, for screen readers.
"use strict";

const PROSE_SIZES = ["1.143rem", "1rem", "0.857rem"];

/** @param {HTMLElement} area @param {Rect | undefined} place */
function placeArea(area, place) {
  area.hidden = !place?.height;
  if (!place) return;
  const [left, top, width, height] = [place.x, place.y, place.width, place.height].map((length) => `${Math.round(length)}px`);
  Object.assign(area.style, { left, top, width, [area.matches(".menu") ? "maxHeight" : "height"]: height });
}

class Display {
  canvases = [...element("picture", HTMLElement).querySelectorAll("canvas")];
  /** @type {Layout | null} */
  layout = null;

  #picture = make("canvas", { width: WIDTH, height: HEIGHT });
  #shownLayout = "";
  #shownProse = "";

  /** @param {Program} program @param {Scene} scene */
  show(program, scene) {
    const layout = arrange(document.body.clientWidth, document.body.clientHeight, scene);
    const signature = JSON.stringify([layout, devicePixelRatio]);
    const isMoved = signature !== this.#shownLayout;
    const pixels = program.call.screen_pixels();
    this.#shownLayout = signature;
    this.layout = layout;
    if (isMoved) this.#place(layout);
    if (pixels) {
      const image = new ImageData(new Uint8ClampedArray(program.bytes(pixels, WIDTH * HEIGHT * 4)), WIDTH);
      this.#picture.getContext("2d")?.putImageData(image, 0, 0);
      this.#speak(scene);
    }
    if (pixels || isMoved) layout.panes.forEach((pane, at) => this.#draw(this.canvases[at], pane, layout.blanks));
    if (layout.areas.prose) this.#showProse(proseOf(scene), isMoved);
    const line = element("message-line", HTMLElement);
    setText(line, scene.isEntry && program.machine.queue.device === "finger" ? questionOf(scene) : scene.message);
    line.classList.toggle("error", scene.isError);
  }

  /** @param {Layout} layout */
  #place({ isWide, letter, messageLetter = letter, finger, panes, areas }) {
    const { style, classList } = document.documentElement;
    const pixel = panes.length ? panes[0].to.width / panes[0].from.width : letter / 5;
    const lengths = { "font-size": letter, "--finger": finger, "--board-pixel": pixel, "--message-letter": messageLetter };
    for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);
    classList.toggle("wide", isWide);
    for (const id of /** @type {const} */ (["message-line", "turn", "tools", "prose", "menu"])) {
      placeArea(element(id, HTMLElement), areas[id]);
    }
    element("turn", HTMLElement).classList.toggle("two-rows", (areas.turn?.height ?? 0) > 2 * finger);
    const { width = 0, height = 0 } = areas.tools ?? {};
    const isSquat = width > 12 * letter && height < 4.5 * finger;
    element("tools", HTMLElement).className = isWide ? "" : width > 18 * letter ? "grid" : isSquat ? "grid tight" : "column";
    this.canvases.forEach((canvas, at) => {
      placeArea(canvas, panes[at]?.to);
      canvas.dataset.part = Object.values(panes[at]?.from ?? {}).join();
    });
  }

  /**
   * Draws at the next whole multiple of the size on show. The browser's slight shrinking then keeps
   * the pixels both sharp and even.
   * @param {HTMLCanvasElement} canvas @param {Pane} pane @param {Rect[]} blanks
   */
  #draw(canvas, { from, to }, blanks) {
    const scale = Math.ceil((to.width * devicePixelRatio) / from.width);
    const context = canvas.getContext("2d");
    if (scale <= 0 || !context) return;
    const [width, height] = [from.width * scale, from.height * scale];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.imageSmoothingEnabled = false;
    context.setTransform(scale, 0, 0, scale, -from.x * scale, -from.y * scale);
    context.drawImage(this.#picture, 0, 0);
    for (const blank of blanks) context.fillRect(blank.x, blank.y, blank.width, blank.height);
  }

  /** In the largest letters that fit. @param {string[]} paragraphs @param {boolean} isMoved */
  #showProse(paragraphs, isMoved) {
    const holder = element("prose", HTMLElement);
    if (paragraphs.join() === this.#shownProse && !isMoved) return;
    this.#shownProse = paragraphs.join();
    holder.replaceChildren(...paragraphs.map((words, at) => make(at || /[.!]$/.test(words) ? "p" : "h2", {}, words)));
    for (const size of PROSE_SIZES) {
      holder.style.fontSize = size;
      if (holder.scrollHeight <= holder.clientHeight) break;
    }
  }

  /** A search's progress changes too fast to be read out. @param {Scene} scene */
  #speak(scene) {
    const rows = scene.cells.map((codes) => codes.replace(/[^ -~]/g, " ").trimEnd());
    setText(element("screen-text", HTMLElement), rows.join("\n"));
    setText(element("message", HTMLElement), isThinking(scene) ? "Thinking" : scene.message);
  }
}
