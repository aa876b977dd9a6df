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

/** @param {"full" | "forbidden"} fault */
function notifyOfStorage(fault) {
  notify(
    (fault === "full" ? "The browser’s storage is full" : "The browser allows this page no storage") +
      ", so games and progress last only until you leave. You can still download this game.",
  );
}
