// One game's WebAssembly, and what it asks of the page: the other side of platform/web/page.h.
"use strict";

const COLUMNS = 40;
const ROWS = 25;
const CELL = 8;
const WIDTH = COLUMNS * CELL;
const HEIGHT = ROWS * CELL;

/** How long a search may run in each frame. */
const SLICE_MILLISECONDS = 10;

const WASM_PAGE_BYTES = 0x10000;
const ASYNCIFY_REWINDING = 2;

/**
 * @typedef {object} Machine what outlasts a program
 * @property {Map<string, WebAssembly.Module>} modules by the names in the disk's manifest
 * @property {Map<string, Uint8Array>} builtIn
 * @property {InputQueue} queue
 * @property {Speaker} speaker
 */

class Program {
  /** The program that this one has asked to give way to. @type {string | null} */
  successor = null;
  /** @type {Record<string, (...values: number[]) => number>} */
  call = {};

  #memory = new WebAssembly.Memory({ initial: 0 });
  #frames = 0;
  #deadline = Infinity;
  #stackRoom = 0;

  /** @param {Machine} machine @param {string} name */
  static async load(machine, name) {
    const program = new Program(machine, name);
    const module = machine.modules.get(name);
    if (!module) throw new Error(`the page has no program "${name}"`);
    const { exports } = await WebAssembly.instantiate(module, { env: program.#imports(), wasi_snapshot_preview1: program.#system() });
    program.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    program.call = /** @type {Program["call"]} */ (exports);
    program.call.platform_start();
    return program;
  }

  /** @param {Machine} machine @param {string} name */
  constructor(machine, name) {
    this.machine = machine;
    this.name = name;
    this.disk = new Disk(machine.builtIn);
  }

  /** @param {number} address @param {number} [length] */
  bytes(address, length) {
    return new Uint8Array(this.#memory.buffer, address, length);
  }

  /** @param {number} address */
  string(address) {
    const bytes = this.bytes(address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** The screen's tile codes, a string for each row. */
  cells() {
    const codes = textOf(this.bytes(this.call.screen_cells(), COLUMNS * ROWS));
    return Array.from({ length: ROWS }, (_, row) => codes.slice(row * COLUMNS, (row + 1) * COLUMNS));
  }

  /** Cuts it to the length of a file's name, and returns its address. @param {string} name */
  putName(name) {
    const address = this.call.machine_name_room();
    this.bytes(address).set(new TextEncoder().encode(`${name.replace(/[^ -~]/g, "?").slice(0, 16)}\0`));
    return address;
  }

  /** Takes over what an earlier run of the same program could not store. @param {Program} earlier */
  inheritProgress(earlier) {
    for (const isStored of [0, 1]) {
      const address = this.call.host_progress(isStored);
      this.bytes(address).set(earlier.bytes(address, this.call.host_progress_size()));
    }
  }

  /** Becomes a copy of another run of the same program. @param {Program} original */
  copy(original) {
    const bytes = original.bytes(0);
    this.#memory.grow(Math.max(0, bytes.length - this.bytes(0).length) / WASM_PAGE_BYTES);
    this.bytes(0).set(bytes);
  }

  /** Runs the program until it next waits. */
  runFrame() {
    this.#deadline = performance.now() + SLICE_MILLISECONDS;
    if (this.#frames++) this.call.asyncify_start_rewind(this.#stackRoom);
    this.call.shell_run();
    this.call.asyncify_stop_unwind();
    this.call.screen_advance();
  }

  /** Unwinds the call stack; or, as the next frame winds it up again, lets the call return. */
  #suspend() {
    if (this.call.asyncify_get_state() === ASYNCIFY_REWINDING) {
      this.call.asyncify_stop_rewind();
    } else {
      this.#stackRoom = this.call.machine_stack_room();
      this.call.asyncify_start_unwind(this.#stackRoom);
    }
  }

  /** @param {number} where the address of a Pointer */
  #nextEvent(where) {
    const { code, act, x = 0, y = 0, reach = 0 } = this.machine.queue.events.shift() ?? { code: INPUT.none };
    if (act !== undefined) new Int16Array(this.#memory.buffer, where, 4).set([act, x, y, reach]);
    return code;
  }

  #nextName() {
    const name = this.disk.nextName();
    return name === undefined ? 0 : this.putName(name);
  }

  /** The C library looks for a locale in the environment. It needs the rest only to report that memory has run out. */
  #system() {
    const die = () => {
      throw new Error("out of memory");
    };
    const environ_sizes_get = (/** @type {number[]} */ ...sizes) => {
      for (const address of sizes) this.bytes(address, 4).fill(0);
      return 0;
    };
    return { environ_sizes_get, environ_get: () => 0, fd_close: die, fd_seek: die, fd_write: die, proc_exit: die };
  }

  /** @returns {Record<string, (...values: number[]) => unknown>} */
  #imports() {
    return {
      clock_wait_frame: () => this.#suspend(),
      clock_frames: () => this.#frames & 0xffff,
      clock_seed: () => Math.floor(Math.random() * 0x10000),
      page_is_overdue: () => performance.now() > this.#deadline,
      page_next_event: (where) => this.#nextEvent(where),
      pointer_device: () => DEVICE_CODES[this.machine.queue.device],
      page_play: (voice, part, wave, decay, sustain) =>
        this.machine.speaker.play(voice, part ? this.bytes(part) : null, { wave, decay, sustain }),
      program_start: (name) => {
        this.successor = this.string(name);
        this.#suspend();
      },
      file_open: (name) => this.disk.open(this.string(name)),
      file_read: () => this.disk.read(),
      file_create: (name) => this.disk.create(this.string(name)),
      page_replace_file: (name) => this.disk.replace(this.string(name)),
      file_write: (byte) => this.disk.write(byte),
      file_open_directory: () => this.disk.openDirectory(),
      file_next_name: () => this.#nextName(),
      file_close: () => this.disk.close(),
      file_remove: (name) => this.disk.remove(this.string(name)),
      file_rename: (from, to) => this.disk.rename(this.string(from), this.string(to)),
    };
  }
}
