// The browser's storage, which may be full or forbidden.
"use strict";

const STORAGE_PREFIX = "corridor/";

const storage = {
  /** @param {string} key */
  read(key) {
    return this.keys().includes(key) ? localStorage.getItem(STORAGE_PREFIX + key) : null;
  },

  /** None, where storage is forbidden. */
  keys() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(STORAGE_PREFIX))
        .map((key) => key.slice(STORAGE_PREFIX.length));
    } catch {
      return [];
    }
  },

  /**
   * A write that fails leaves the old value as it was.
   * @param {string} key
   * @param {string | null} value null removes it
   * @returns {"full" | "forbidden" | null} what went wrong
   */
  write(key, value) {
    try {
      if (value === null) localStorage.removeItem(STORAGE_PREFIX + key);
      else localStorage.setItem(STORAGE_PREFIX + key, value);
      return null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "forbidden";
    }
  },
};

/** What this tab alone remembers across a reload. Where that is forbidden, it starts afresh. */
const tabMemory = {
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(`${STORAGE_PREFIX}tab`) ?? "null");
    } catch {
      return null;
    }
  },

  /** @param {object} value */
  write(value) {
    try {
      sessionStorage.setItem(`${STORAGE_PREFIX}tab`, JSON.stringify(value));
    } catch {
      // The fault is told when the game itself cannot be stored.
    }
  },
};

/** Whether the browser has promised not to clear the storage. It is asked once there is something to lose. */
const persistence = {
  isGranted: false,
  isAsked: false,

  async ask() {
    if (this.isAsked) return;
    this.isAsked = true;
    this.isGranted = (await navigator.storage?.persist().catch(() => false)) ?? false;
  },
};

/** @param {"full" | "forbidden"} fault */
function notifyOfStorage(fault) {
  notify(
    (fault === "full" ? "The browser’s storage is full" : "The browser allows this page no storage") +
      ", so games and progress last only until you leave. You can still download this game.",
  );
}
