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
async function unpackFiles(kind) {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const packed of document.querySelectorAll(`script[data-kind="${kind}"]`)) {
    const bytes = Uint8Array.from(atob(packed.textContent ?? ""), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const unpacked = await new Response(stream).arrayBuffer();
    files.set(packed.getAttribute("data-name") ?? "", new Uint8Array(unpacked));
  }
  return files;
}

/** One character for each byte. @param {Uint8Array} bytes */
function textOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
