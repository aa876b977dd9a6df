// Starts the page, and runs it at sixty frames a second.
"use strict";

const FRAME_MILLISECONDS = 1000 / 60;

/** @returns {Promise<Machine>} */
async function buildMachine() {
  const modules = new Map();
  for (const [name, bytes] of unpackFiles("program")) modules.set(name, await WebAssembly.compile(bytes));
  return { modules, builtIn: unpackFiles("text"), queue: new InputQueue(), speaker: new Speaker() };
}

/** The parts of the page, for each other. */
class Page {
  /** @type {Scene | null} */
  scene = null;
  #isTouched = false;
  /** Another tab has written to the storage. */
  #mayBeBehind = false;
  /** @type {Program | null} */
  #shown = null;

  /** @param {Session} session */
  constructor(session) {
    const { queue } = session.machine;
    this.session = session;
    this.sheets = new Sheets();
    this.display = new Display();
    this.controls = new Controls(this);
    this.gameMenu = new GameMenu(this);
    this.backButton = new BackButton(this);
    this.joystick = new Joystick(queue);
    followPointerDevice(queue);
    ignoreDoubleTaps(this);
    this.touches = new Touches(this);
    this.#listenToEveryTouch();
    addEventListener("storage", () => {
      this.#mayBeBehind = true;
      this.gameMenu.refresh();
    });
    queue.intercept = (code) => (this.sheets.isOpen() ? (this.sheets.steer(code), true) : this.gameMenu.steer(code));
  }

  #listenToEveryTouch() {
    for (const type of ["keydown", "pointerup", "click"]) {
      addEventListener(type, (event) => {
        if (!event.isTrusted) return;
        this.#isTouched = true;
        this.session.machine.speaker.wake();
      }, { capture: true });
    }
    // A press on the notice may be meant to select its words.
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, (event) => event.target === element("notice", HTMLElement) || notify(""), { capture: true });
    }
    element("notice", HTMLElement).addEventListener("click", () => String(getSelection()) || notify(""));
    // Or Space and Return would press that button again.
    addEventListener("click", (event) => {
      if (event.detail && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    });
    addEventListener("beforeunload", (event) => this.scene?.hasEdits && event.preventDefault());
  }

  /** @param {Program} program */
  #runFrame(program) {
    this.joystick.poll();
    if (!this.sheets.isOpen() || program !== this.#shown) {
      program.runFrame();
      this.session.keep();
    }
    if (program !== this.#shown) this.gameMenu.refresh();
    this.#shown = program;
    if (program.successor) {
      this.session.start(program.successor);
      return;
    }
    const scene = readScene(program);
    this.scene = scene;
    this.display.show(program, scene);
    this.controls.show(scene);
    if (this.display.layout) this.gameMenu.show(scene, this.display.layout);
    this.backButton.follow(scene, this.#isTouched);
    if (this.#mayBeBehind && scene.mode === "play") {
      this.#mayBeBehind = false;
      this.session.catchUp();
    }
  }

  runFrames() {
    let due = 0;
    /** A display that is faster than the game skips some of its turns. @param {number} now */
    const onRefresh = (now) => {
      if (this.session.program && now >= due - FRAME_MILLISECONDS / 2) {
        due = Math.max(due, now - FRAME_MILLISECONDS) + FRAME_MILLISECONDS;
        this.#runFrame(this.session.program);
      }
      requestAnimationFrame(onRefresh);
    };
    requestAnimationFrame(onRefresh);
  }
}

async function main() {
  const session = new Session(await buildMachine());
  const first = await Program.load(session.machine, session.firstName);
  await installFont(first.bytes(first.call.screen_tiles()));
  const page = new Page(session);
  listenToKeyboard(session.machine.queue);
  await session.resume();
  listenForGames(page);
  page.runFrames();
  await followLink(page);
}

addEventListener("error", (event) => notify(`The game has stopped (${event.message}). Reload the page to play on.`));
addEventListener("unhandledrejection", (event) => notify(`That did not work (${event.reason}).`));
main().catch((error) => notify(`The game cannot run in this browser (${error}).`));
