// For fingers: a text field, which brings up a phone's keyboard while the game asks for a name.
"use strict";

const NAME_LENGTH = 12;

/** "Save as: game1_" is a question and an answer so far. @param {Scene} scene */
const questionOf = (scene) => scene.message.slice(0, scene.message.indexOf(": ") + 1);

/** @param {Scene} scene */
const answerOf = (scene) => scene.message.slice(questionOf(scene).length + 1, -1);

/** Marks a field whose text the game cannot show, and returns that text without accents. @param {HTMLInputElement} field */
function readLetters(field) {
  const text = withoutAccents(field.value).trim();
  const foreign = /[^ -~]/u.exec(text)?.[0];
  const fault = foreign ? `The game has no letter “${foreign}”.` : text.length > NAME_LENGTH && `Use at most ${NAME_LENGTH} letters.`;
  if (!fault) return text;
  notify(fault);
  field.focus();
  return null;
}

/** @param {string} value */
function nameField(value) {
  const field = make("input", { value, maxLength: NAME_LENGTH, spellcheck: false, enterKeyHint: "done" });
  field.autocomplete = "off";
  return field;
}

/** @param {Page} page @param {Scene} scene */
function buildEntry(page, scene) {
  const { queue } = page.session.machine;
  const field = named(nameField(answerOf(scene)), questionOf(scene));
  const form = make("form", {}, field, make("button", { className: "primary" }, "OK"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = readLetters(field);
    if (text === null || !page.scene?.isEntry || queue.events.length) return;
    for (let left = answerOf(page.scene).length; left; --left) queue.add({ code: INPUT.delete });
    queue.type(text);
    queue.add({ code: INPUT.return });
  });
  requestAnimationFrame(() => {
    field.focus();
    field.select();
  });
  return form;
}
