// The browser's Back closes a menu or returns to the title before it leaves the site. For that, the
// history holds an entry for each thing that is open.
"use strict";

class BackButton {
  /** Where in those entries the browser is. */
  #entry = Number(history.state?.depth ?? 0);
  #depth = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    addEventListener("popstate", () => this.#onTravel());
  }

  /** Browsers skip entries that are added before the first key or touch. @param {Scene} scene @param {boolean} isTouched */
  follow(scene, isTouched) {
    const { sheets, session } = this.page;
    const isInner = (scene.mode !== "play" && session.hasGame()) || (scene.mode === "puzzles" && !isList(scene));
    const hasMenu = scene.menu.isOpen && scene.menu.canClose && !isList(scene);
    this.#depth = sheets.stack.length + [!isTitle(scene), isInner, hasMenu].filter(Boolean).length;
    const isSettled = !session.machine.queue.events.length;
    while (isTouched && isSettled && this.#entry < this.#depth) history.pushState({ depth: ++this.#entry }, "");
  }

  /** Entries outlast what they were added for, so on the title the rest are passed over. */
  #onTravel() {
    if (location.hash) {
      history.replaceState({ depth: ++this.#entry }, ""); // a link has been followed
      return;
    }
    const before = this.#entry;
    this.#entry = Number(history.state?.depth ?? 0);
    if (this.#entry >= before) return;
    if (this.#depth) this.#close();
    else history.back();
  }

  #close() {
    const { sheets, scene, session } = this.page;
    const { queue } = session.machine;
    const leave = "q".charCodeAt(0);
    const takesCommands = scene && scene.mode in TOOLS && !scene.menu.isOpen && !scene.isEntry && (scene.mode !== "set-up" || scene.board);
    if (sheets.isOpen()) sheets.back();
    else if (takesCommands && scene.menu.items.some(({ key }) => key === leave)) sendCommand(queue, scene, leave);
    else queue.add({ code: INPUT.escape });
  }
}
