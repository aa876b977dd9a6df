// What the other scripts share: the page's elements, its notice, and the files packed into it.
"use strict";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** Shows a message until the next key or touch. @param {string} text */
function notify(text) {
  element("notice", HTMLElement).textContent = text;
}

/** The files of one kind, in the order of the disk's manifest. @param {string} kind */
function unpackFiles(kind) {
  const archive = element(`${kind}-files`, HTMLScriptElement);
  const entries = (archive.dataset.files ?? "").split("|").filter(Boolean).map((entry) => entry.split("="));
  const digits = atob(archive.text);
  const packed = new Uint8Array(digits.length).map((_, at) => digits.charCodeAt(at));
  const bytes = unpackLzma(packed, entries.reduce((sum, [, size]) => sum + Number(size), 0));
  let end = 0;
  return new Map(entries.map(([name, size]) => [name, bytes.subarray(end, (end += Number(size)))]));
}

/** One character for each byte. @param {Uint8Array} bytes */
function textOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
