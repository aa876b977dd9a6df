// For fingers: a text field, which brings up a phone's keyboard while the game asks for a name.
"use strict";

class Entry {
  #form = element("entry", HTMLFormElement);
  #field = element("entry-text", HTMLInputElement);
  /** What the game has been sent of the field. */
  #sent = "";

  /** @param {InputQueue} queue */
  constructor(queue) {
    this.queue = queue;
    // A phone's keyboard rewrites whole words, so each change is typed afresh.
    this.#field.addEventListener("input", () => {
      for (let left = this.#sent.length; left; --left) queue.add({ code: INPUT.delete });
      this.#sent = queue.type(this.#field.value).slice(0, this.#field.maxLength);
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      queue.add({ code: INPUT.return });
      this.#field.blur();
    });
  }

  /** @param {Program} program */
  show(program) {
    const message = program.message();
    const isAsking = message.endsWith("_") && program.targets().some(({ key }) => key === INPUT.delete);
    if (this.#form.hidden === isAsking) this.#form.hidden = !isAsking;
    // The name has been taken, or changed by other means.
    if (this.#sent && !this.queue.events.length && !message.endsWith(`${this.#sent}_`)) {
      this.#field.value = this.#sent = "";
    }
  }
}
