// What the other scripts share: elements, the notice, and the files packed into it.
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

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties @param {(Node | string | false)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/** Decoration, which a screen reader passes over. @param {"span" | "kbd"} tag @param {string} text */
function ornament(tag, text, className = "") {
  const made = make(tag, { className }, text);
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** @template {HTMLElement} T @param {T} control @param {string} name */
function named(control, name) {
  control.setAttribute("aria-label", name);
  return control;
}

/** @param {HTMLElement} holder @param {string} text */
function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Why a link or a file was not opened, in words for the player. */
class Refusal extends Error {}

/** @param {string} name @param {BlobPart} contents */
function download(name, contents) {
  make("a", { href: URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" })), download: name }).click();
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
