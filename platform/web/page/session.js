// Which program runs, and its game: kept across a reload, opened from outside, or written out.
"use strict";

const KEPT_KEY = "game";
const KEPT_VERSION = 1;
const FROM_OUTSIDE = -1;
/** KIF's board, CSA's pieces, or SFEN. */
const SHOGI_PROBLEM = /^\s*\+-{27}\+|^P[1-9+-].*OU|(\/[1-9+plnsgbrk]{1,18}){8} [bw] /im;

/** Why a link or a record was not opened, in words for the player. */
class Refusal extends Error {}

class Session {
  /** @type {Program | null} */
  program = null;
  /** A second copy of it, on which a save can be written at any moment. @type {Program | null} */
  #copy = null;
  /** @type {Map<string, Program>} */
  #lastRun = new Map();
  #stamp = "";
  #hasWarned = false;

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
    this.firstName = [...machine.modules.keys()][0];
  }

  /**
   * Makes a program ready beside the one that is running, which a refusal leaves as it was.
   * @param {string} name @param {string} [text] a record to open on @param {number} [state]
   */
  async #prepare(name, text, state = FROM_OUTSIDE) {
    if (!this.machine.modules.has(name)) throw new Refusal(`There is no game called “${name.slice(0, 40)}”`);
    const program = await Program.load(this.machine, name);
    if (text) {
      program.disk.pageText = textOf(new TextEncoder().encode(text));
      const reason = program.call.host_open(state);
      if (reason) throw new Refusal(program.string(reason).replace(/^./, (first) => first.toUpperCase()));
    }
    return program;
  }

  /** @param {Program} program */
  async #run(program) {
    this.#copy = await Program.load(this.machine, program.name);
    const earlier = this.#lastRun.get(program.name);
    if (earlier) program.inheritProgress(earlier);
    this.#lastRun.set(program.name, program);
    this.machine.speaker.stop();
    this.program = program;
  }

  /** Brings back the game or puzzle that was in progress, or else opens on the title. */
  async resume() {
    const kept = storage.read(KEPT_KEY);
    try {
      const { version, name, text, state, puzzle } = JSON.parse(kept ?? "{}");
      if (kept && version !== KEPT_VERSION) throw new Refusal("It needs a newer page");
      const program = await this.#prepare(name ?? this.firstName, text, state);
      if (puzzle) {
        program.disk.pageText = puzzle;
        const isOpen = program.call.host_open_puzzle() || ("host_opens_problems" in program.call && !program.call.host_open(FROM_OUTSIDE));
        if (!isOpen) throw new Refusal("Its puzzle is not in this book");
      }
      await this.#run(program);
    } catch (error) {
      notify(`The game in progress could not be brought back. ${error instanceof Refusal ? error.message : ""}`);
      await this.start(this.firstName);
    }
    this.#stamp = this.#currentStamp();
  }

  /** @param {string} name */
  async start(name) {
    this.program = null;
    await this.#run(await this.#prepare(name));
  }

  /** The program that a record's Game tag names; without one, the one that is running. @param {string} text */
  async programFor(text) {
    const game = /\[game\s+"([^"]*)"/i.exec(text)?.[1].toLowerCase();
    for (const name of game ? this.machine.modules.keys() : []) {
      const program = await Program.load(this.machine, name);
      if (program.string(program.call.host_game_name()).toLowerCase() === game) return name;
    }
    return SHOGI_PROBLEM.test(text) ? "shogi" : this.program?.name ?? this.firstName;
  }

  /** An empty record opens the title. @param {string} name @param {string} text */
  async open(name, text) {
    const program = await this.#prepare(name, text.normalize("NFD").replace(/(\p{sc=Latin})\p{M}+/gu, "$1").normalize());
    const wouldLose = this.hasGame() && this.program?.call.host_is_unsaved();
    if (!wouldLose || confirm("Your game is not saved. Open the other one in its place?")) {
      await this.#run(program);
    }
  }

  hasGame() {
    return Boolean(this.program?.call.host_stamp());
  }

  /** The game as a save. @param {boolean} isWhole with the moves that were taken back */
  write(isWhole) {
    if (!this.program || !this.#copy) return "";
    this.#copy.copy(this.program);
    this.#copy.disk.pageText = null;
    this.#copy.call.host_write(Number(isWhole));
    return this.#copy.disk.pageText ?? "";
  }

  /** The position of the puzzle on show, or "". */
  #puzzle() {
    const address = this.program?.call.host_puzzle?.();
    return address ? this.program?.string(address) : "";
  }

  #currentStamp() {
    return `${this.program?.name} ${this.program?.call.host_stamp()} ${this.#puzzle()}`;
  }

  /** Call it once a frame. */
  keep() {
    const program = this.program;
    if (!program || this.#currentStamp() === this.#stamp) return;
    this.#stamp = this.#currentStamp();
    const game = this.hasGame() ? { text: this.write(true), state: program.call.host_state() } : { puzzle: this.#puzzle() };
    const fault = storage.write(KEPT_KEY, JSON.stringify({ version: KEPT_VERSION, name: program.name, ...game }));
    if (fault && !this.#hasWarned) notifyOfStorage(fault);
    this.#hasWarned = fault !== null;
  }
}
