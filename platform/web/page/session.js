// Which program runs, and its game: kept as it is played, brought back, or opened from outside.
"use strict";

const FROM_OUTSIDE = -1;

class Session {
  /** @type {Program | null} */
  program = null;
  /** What is on show, as it was last kept. @type {Kept} */
  kept = { name: "" };
  /** Its key in the library, once it is there. @type {string | null} */
  id = null;

  /** A second copy of the program, on which a save can be written at any moment. @type {Program | null} */
  #copy = null;
  /** @type {Map<string, Program>} */
  #lastRun = new Map();
  #stamp = "";
  #gameNumber = 0;
  /** What this tab last knew the library to hold under `id`. @type {string | undefined} */
  #storedText;
  #hasWarned = false;

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
    this.firstName = [...machine.modules.keys()][0];
  }

  /** The program that goes by a name, or whose game does. @param {string} wanted */
  async find(wanted) {
    const plain = (/** @type {string} */ name) => name.toLowerCase().replaceAll("-", " ").trim();
    if (this.machine.modules.has(plain(wanted))) return plain(wanted);
    for (const name of this.machine.modules.keys()) {
      const program = await Program.load(this.machine, name);
      if (plain(program.string(program.call.host_game_name())) === plain(wanted)) return name;
    }
    return null;
  }

  /**
   * Makes a program ready beside the one that is running, which a refusal leaves as it was.
   * @param {Kept} kept @param {string[]} [names] of two friends, for a record that has none
   */
  async prepare({ name, text, state = FROM_OUTSIDE, puzzle, friend }, names = []) {
    if (!this.machine.modules.has(name)) throw new Refusal(`There is no game called “${name.slice(0, 40)}”`);
    const program = await Program.load(this.machine, name);
    const { call } = program;
    if (friend && !("host_take_side" in call)) throw new Refusal("That game is not played by link");
    program.disk.pageText = textOf(new TextEncoder().encode(puzzle || text));
    if (puzzle) {
      const isOpen = call.host_open_puzzle?.() || ("host_opens_problems" in call && !call.host_open(FROM_OUTSIDE));
      if (!isOpen) throw new Refusal("Its puzzle is not in this book");
    } else if (text || friend) {
      const reason = call.host_open(state);
      if (reason) throw new Refusal(program.string(reason));
    }
    names.forEach((player, side) => call.host_seat_person(side, program.putName(player)));
    if (friend) call.host_take_side(friend.side);
    return program;
  }

  /** @param {Program} program @param {Program} copy @param {Friend} [friend] @returns {Kept} */
  #describe(program, copy, friend) {
    const { name, call } = program;
    const heading = { name, title: program.string(call.host_game_name()), played: Date.now() };
    if (!call.host_stamp()) return this.#puzzleOf(program) ? { ...heading, puzzle: this.#puzzleOf(program) } : { name };
    copy.copy(program);
    const summary = JSON.parse(copy.string(copy.call.host_summary()));
    const [text, standing] = [true, false].map((isWhole) => this.#write(program, copy, isWhole));
    const hasFriend = summary.players.every((/** @type {Summary["players"][0]} */ { isComputer }) => !isComputer);
    return { ...heading, text, state: call.host_state(), moves: movesIn(standing), summary, friend: hasFriend ? friend : undefined };
  }

  /** What a program that has been prepared holds. @param {Program} program @param {Friend} [friend] */
  async describe(program, friend) {
    return this.#describe(program, await Program.load(this.machine, program.name), friend);
  }

  /** False if it could not be stored. @param {Program} program @param {{ id?: string | null, friend?: Friend, text?: string }} [origin] as this tab last knew it */
  async run(program, { id = null, friend, text } = {}) {
    this.#copy = await Program.load(this.machine, program.name);
    const earlier = this.#lastRun.get(program.name);
    if (earlier) program.inheritProgress(earlier);
    this.#lastRun.set(program.name, program);
    this.machine.speaker.stop();
    this.program = program;
    this.id = id;
    this.#storedText = text ?? (id ? library.read(id)?.text : undefined);
    this.#gameNumber = program.call.host_game_number?.();
    this.#stamp = "";
    this.kept = { name: program.name, friend };
    return this.keep();
  }

  /** @param {Kept & { id?: string | null }} kept */
  async open(kept) {
    return this.run(await this.prepare(kept), kept);
  }

  /** Opens a program's title. @param {string} name */
  async start(name) {
    this.program = null;
    await this.open({ name });
  }

  /** The game of a page that kept only one is stored afresh before its old key goes. */
  async #migrate() {
    const { version, name, text, state, puzzle } = JSON.parse(storage.read(SOLE_GAME_KEY) ?? "{}");
    if (version !== 1) throw new Refusal("It needs a newer page");
    if (await this.open({ name, text, state, puzzle })) storage.write(SOLE_GAME_KEY, null);
  }

  /** Brings back what this tab had on show, or else opens on the title. */
  async resume() {
    const { id, kept, isStored } = tabMemory.read() ?? {};
    try {
      if (storage.read(SOLE_GAME_KEY) !== null) return await this.#migrate();
    } catch (error) {
      // It is set aside, where a backup still holds it, so that this is said only once.
      if (!storage.write(`unread/${newId()}`, storage.read(SOLE_GAME_KEY))) storage.write(SOLE_GAME_KEY, null);
      this.#apologise(error);
    }
    try {
      await this.open({ name: this.firstName, ...kept, ...(isStored && id && library.read(id)), id });
    } catch (error) {
      this.#apologise(error);
      await this.start(this.firstName);
    }
  }

  /** @param {unknown} error */
  #apologise(error) {
    notify(`The game in progress could not be brought back. ${error instanceof Refusal ? `${capitalised(error.message)}.` : ""}`);
  }

  hasGame() {
    return Boolean(this.program?.call.host_stamp());
  }

  /** Only where the storage has failed. */
  isUnsaved() {
    return this.hasGame() && Boolean(this.program?.call.host_is_unsaved());
  }

  /** @param {Program} program @param {Program} copy @param {boolean} isWhole with the moves that were taken back */
  #write(program, copy, isWhole) {
    copy.copy(program);
    copy.disk.pageText = null;
    copy.call.host_write(Number(isWhole));
    return copy.disk.pageText ?? "";
  }

  /** The game as a save. */
  save() {
    return this.program && this.#copy ? this.#write(this.program, this.#copy, false) : "";
  }

  /** The position of the puzzle on show, or "". @param {Program} program */
  #puzzleOf(program) {
    const address = program.call.host_puzzle?.();
    return address ? program.string(address) : "";
  }

  /** @param {Program} program */
  #stampOf(program) {
    return `${program.call.host_game_number?.()} ${program.call.host_stamp()} ${this.#puzzleOf(program)}`;
  }

  /** Call it once a frame. False if the storage has just failed. */
  keep() {
    const [program, copy, before] = [this.program, this.#copy, this.kept];
    if (!program || !copy || this.#stampOf(program) === this.#stamp) return true;
    const isSameGame = program.call.host_game_number?.() === this.#gameNumber;
    const kept = this.#describe(program, copy, isSameGame ? before.friend : undefined);
    if (before.puzzle && !kept.puzzle) library.remove(puzzleId(kept.name));
    if (!isSameGame || !kept.text) this.id = null;
    this.kept = kept;
    this.#gameNumber = program.call.host_game_number?.();
    const fault = this.#store(kept, !isSameGame || !before.title);
    if (fault && !this.#hasWarned) notifyOfStorage(fault);
    this.#hasWarned = fault !== null;
    if (!fault && kept.text) program.call.host_mark_kept();
    this.#stamp = this.#stampOf(program);
    tabMemory.write({ id: this.id, kept, isStored: !fault });
    if (!isSameGame) this.#followRematch(before, kept);
    return !fault;
  }

  /** Opens this game as another tab has left it, unless that tab's computer is about to move. */
  catchUp() {
    const { id, kept } = this;
    const stored = id && kept.text === this.#storedText ? library.read(id) : null;
    const summary = stored?.summary;
    if (!summary || stored.text === kept.text || (!summary.isOver && summary.players[summary.mover].isComputer)) return;
    this.program = null;
    this.open({ ...stored, id });
  }

  /** If another tab has played on from here, both lines are kept. @param {Kept} kept @param {boolean} isJustOpened */
  #store(kept, isJustOpened) {
    if (kept.puzzle) return library.write(puzzleId(kept.name), kept);
    if (!kept.summary || (kept.summary.isBlank && !kept.friend && !this.id)) return null;
    const stored = this.id && library.read(this.id);
    if (stored && stored.text !== this.#storedText) this.id = null;
    this.id ??= (isJustOpened && library.findSame(kept)?.id) || newId();
    const fault = library.write(this.id, kept);
    if (fault) return fault;
    this.#storedText = kept.text;
    if (kept.summary.isOver) library.dropOldFinishedGames();
    if (kept.summary.plies) persistence.ask();
    return null;
  }

  /** Both friends give it the same id, whichever of them asks for it. @param {Kept} before @param {Kept} kept */
  #followRematch({ friend, summary }, kept) {
    const names = (/** @type {Summary | undefined} */ of) => of?.players.map(({ name }) => name) ?? [];
    if (!friend || !summary?.isOver || !kept.summary?.isBlank || names(summary).reverse().join() !== names(kept.summary).join()) return;
    const [stem, count = "1"] = friend.id.split("-");
    const rematch = { id: `${stem}-${Number(count) + 1}`, side: 1 - friend.side };
    this.program = null;
    this.open(library.list().find((other) => other.friend?.id === rematch.id && other.friend.side === rematch.side) ?? { ...kept, friend: rematch });
  }
}
