// platform/files.h on the browser's storage. A file is stored whole when it is closed.
"use strict";

const FILE_END = -1;
const FILE_STATUS = { ok: 0, forbidden: 3, full: 4, missing: 5, exists: 6 };
const FILE_KEY = "file/";

/** Lives in `pageText` and is never listed: see platform/web/page.h. */
const PAGE_FILE = "page.tmp";

class Disk {
  /** @type {string | null} */
  pageText = null;

  #status = FILE_STATUS.ok;
  #text = "";
  #at = 0;
  /** @type {string | null} */
  #nameToWrite = null;
  /** @type {string[]} */
  #names = [];

  /** @param {Map<string, Uint8Array>} builtIn books and sample games */
  constructor(builtIn) {
    this.builtIn = builtIn;
  }

  /** @param {string} name */
  #stored(name) {
    return name === PAGE_FILE ? this.pageText : storage.read(FILE_KEY + name);
  }

  /** @param {string} name @param {string | null} text */
  #store(name, text) {
    if (name === PAGE_FILE) {
      this.pageText = text;
      return FILE_STATUS.ok;
    }
    const fault = storage.write(FILE_KEY + name, text);
    if (fault) notifyOfStorage(fault);
    else persistence.ask();
    return FILE_STATUS[fault ?? "ok"];
  }

  /** @param {string} name */
  open(name) {
    const builtIn = this.builtIn.get(name);
    const text = this.#stored(name) ?? (builtIn && textOf(builtIn));
    this.#text = text ?? "";
    return (this.#status = text === undefined ? FILE_STATUS.missing : FILE_STATUS.ok);
  }

  read() {
    return this.#at < this.#text.length ? this.#text.charCodeAt(this.#at++) & 0xff : FILE_END;
  }

  /** @param {string} name */
  create(name) {
    return this.#stored(name) === null ? this.replace(name) : (this.#status = FILE_STATUS.exists);
  }

  /** @param {string} name */
  replace(name) {
    this.#nameToWrite = name;
    return FILE_STATUS.ok;
  }

  /** @param {number} byte */
  write(byte) {
    this.#text += String.fromCharCode(byte);
  }

  openDirectory() {
    const own = storage.keys().filter((key) => key.startsWith(FILE_KEY));
    const names = own.map((key) => key.slice(FILE_KEY.length)).sort();
    this.#names = [...new Set([...names, ...this.builtIn.keys()])];
    return FILE_STATUS.ok;
  }

  nextName() {
    return this.#names.shift();
  }

  close() {
    const status = this.#nameToWrite ? this.#store(this.#nameToWrite, this.#text) : this.#status;
    this.#status = FILE_STATUS.ok;
    this.#text = "";
    this.#at = 0;
    this.#nameToWrite = null;
    return status;
  }

  /** @param {string} name */
  remove(name) {
    return this.#stored(name) === null ? FILE_STATUS.ok : this.#store(name, null);
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    const text = this.#stored(from);
    if (text === null) return FILE_STATUS.missing;
    if (this.#stored(to) !== null) return FILE_STATUS.exists;
    return this.#store(to, text) || this.remove(from);
  }
}
