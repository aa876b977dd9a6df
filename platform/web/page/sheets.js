// The page's own menus and questions, one over another. The game waits while any is open.
"use strict";

class Sheets {
  /** Each is built afresh when it may have changed. @type {(() => Menu)[]} */
  stack = [];
  #view = new MenuView(element("sheet", HTMLElement));

  constructor() {
    const shade = element("shade", HTMLElement);
    shade.addEventListener("click", (event) => event.target === shade && this.back());
  }

  isOpen() {
    return this.stack.length > 0;
  }

  /** @param {() => Menu} build */
  open(build) {
    this.stack.push(build);
    this.#view.forget();
    this.refresh();
  }

  refresh() {
    const build = this.stack.at(-1);
    element("shade", HTMLElement).hidden = !build;
    element("stage", HTMLElement).toggleAttribute("inert", Boolean(build));
    if (build) element("stage", HTMLElement).setAttribute("aria-busy", "false"); // it waits for an answer
    if (!build) element("picture", HTMLElement).focus();
    else if (this.#view.show({ close: () => this.close(), ...build() })) this.#view.choose(0);
  }

  /** As its Back button does. */
  back() {
    this.#view.menu.close?.();
  }

  close() {
    this.stack.pop();
    this.refresh();
  }

  closeAll() {
    this.stack.length = 0;
    this.refresh();
  }

  /** @param {number} code */
  steer(code) {
    this.#view.steer(code);
  }

  /**
   * True for the second answer. Going back gives the first, which should be the safe one.
   * @param {string} title @param {string} question @param {string} no @param {string} yes @returns {Promise<boolean>}
   */
  ask(title, question, no, yes) {
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ isYes) => () => {
        this.close();
        resolve(isYes);
      };
      const items = [{ label: no, run: answer(false) }, { label: yes, run: answer(true) }];
      this.open(() => ({ title, text: [question], items, close: answer(false) }));
    });
  }
}
