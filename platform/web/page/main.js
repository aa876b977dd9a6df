// Starts the page, and runs it at sixty frames a second.
"use strict";

const FRAME_MILLISECONDS = 1000 / 60;

/** @returns {Promise<Machine>} */
async function buildMachine() {
  const modules = new Map();
  for (const [name, bytes] of unpackFiles("program")) modules.set(name, await WebAssembly.compile(bytes));
  return { modules, builtIn: unpackFiles("text"), queue: new InputQueue(), speaker: new Speaker() };
}

/** @param {Session} session */
function runFrames(session) {
  const { queue } = session.machine;
  const joystick = new Joystick(queue);
  const display = new Display(queue);
  const buttons = new Buttons(queue);
  const entry = new Entry(queue);
  let due = 0;

  /** @param {Program} program */
  function runFrame(program) {
    joystick.poll();
    program.runFrame();
    session.keep();
    display.show(program);
    buttons.show(program);
    entry.show(program);
    for (const id of ["download", "share"]) element(id, HTMLButtonElement).disabled = !session.hasGame();
    if (program.successor) session.start(program.successor);
  }

  /** A display that is faster than the game skips some of its turns. @param {number} now */
  function onRefresh(now) {
    if (session.program && now >= due - FRAME_MILLISECONDS / 2) {
      due = Math.max(due, now - FRAME_MILLISECONDS) + FRAME_MILLISECONDS;
      runFrame(session.program);
    }
    requestAnimationFrame(onRefresh);
  }

  requestAnimationFrame(onRefresh);
}

/** @param {Speaker} speaker */
function listenToEveryTouch(speaker) {
  for (const type of ["keydown", "click"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted) return;
      speaker.wake();
      // A click on the notice may be meant to select its words.
      if (event.target !== element("notice", HTMLElement)) notify("");
    }, { capture: true });
  }
  // Or Space and Return would press that button again.
  addEventListener("click", (event) => {
    if (event.detail && event.target instanceof HTMLButtonElement) event.target.blur();
  });
}

async function main() {
  const machine = await buildMachine();
  const session = new Session(machine);
  listenToKeyboard(machine.queue);
  listenToEveryTouch(machine.speaker);
  offerMute(machine.speaker);
  offerOpening(session);
  offerSharing(session);
  offerImages();
  await session.resume();
  await followLink(session);
  runFrames(session);
}

addEventListener("error", (event) => notify(`The game has stopped (${event.message}). Reload the page to play on.`));
main().catch((error) => notify(`The game cannot run in this browser (${error}).`));
