// A game in a link: "#e2,e8" for Quoridor, or "#game=line&position=...&moves=c3,d4".
"use strict";

/**
 * @param {string} hash with its "#"
 * @returns {{ name: string | null, text: string }} the program, if one is named, and a record
 */
function readLink(hash) {
  const query = hash.slice(1);
  const fields = new URLSearchParams(query.includes("=") ? query : `moves=${query}`);
  const stranger = [...fields.keys()].find((key) => !["game", "position", "moves"].includes(key));
  if (stranger !== undefined) throw new Refusal(`“${stranger.slice(0, 40)}” is not game, position or moves`);
  const position = fields.has("position") ? `[Position "${fields.get("position")}"]\n` : "";
  const moves = fields.getAll("moves").join(" ");
  // With a number before it, a bad first move cannot pass for a title.
  return { name: fields.get("game"), text: position + (moves && `1. ${moves}`) };
}

/** @param {string | null} name null for the first program @param {string} save */
function writeLink(name, save) {
  const position = /^\[POSITION "(.*)"\]/m.exec(save)?.[1];
  const words = save.replace(/^[[#].*|\b\d+\./gm, "").toLowerCase().split(/\s+/);
  const moves = words.filter(Boolean).map(encodeURIComponent).join(",");
  const fields = new URLSearchParams({ ...(name && { game: name }), ...(position && { position }) }).toString();
  return new URL(fields ? `#${fields}&moves=${moves}` : `#${moves}`, location.href).href;
}
