// A game in a link: "#e2,e8" for Quoridor, or "#game=line&position=...&moves=c3,d4". A friend's link
// adds "id=...&player=Ann&player=Bob&for=2", of which the last is the seat of whoever opens it.
"use strict";

const LINK_FIELDS = ["game", "position", "moves", "id", "player", "for"];

/** Why a name cannot be a player's, or "". A save's tag must be able to hold it. @param {string} name */
function faultOfName(name) {
  if (!name) return "Each player needs a name";
  if (!/^[!#-z]([ !#-z]{0,10}[!#-z])?$/.test(name)) return `“${name.slice(0, 40)}” is not a name of up to 12 plain letters`;
  return /^(person|computer)$/i.test(name) ? `“${name}” is the game’s own word, and not a name` : "";
}

/** @param {URLSearchParams} fields */
function readFriend(fields) {
  if (!["id", "player", "for"].some((key) => fields.has(key))) return null;
  const [id, seat, names] = [fields.get("id") ?? "", fields.get("for") ?? "", fields.getAll("player")];
  if (!/^[\w-]{1,32}$/.test(id) || !/^[12]$/.test(seat) || names.length !== 2 || !fields.has("moves")) {
    throw new Refusal("Part of it is missing. Ask your friend to send it again");
  }
  const fault = names.map(faultOfName).find(Boolean);
  if (fault) throw new Refusal(fault);
  return { friend: { id, side: Number(seat) - 1 }, names };
}

/** The game, if one is named; a record; and any friend. @param {string} hash with its "#" */
function readLink(hash) {
  const query = hash.slice(1);
  const fields = new URLSearchParams(query.includes("=") ? query : `moves=${query}`);
  const stranger = [...fields.keys()].find((key) => !LINK_FIELDS.includes(key));
  if (stranger !== undefined) throw new Refusal(`“${stranger.slice(0, 40)}” is not game, position or moves`);
  const position = fields.has("position") ? `[Position "${fields.get("position")}"]\n` : "";
  const moves = fields.getAll("moves").join(" ");
  // With a number before it, a bad first move cannot pass for a title.
  return { game: fields.get("game"), text: position + (moves && `1. ${moves}`), match: readFriend(fields) };
}

/** @param {string} save */
const positionIn = (save) => /^\[POSITION "(.*)"\]/m.exec(save)?.[1];

/** And then any result. @param {string} save */
const movesIn = (save) => save.replace(/^[[#].*|\b\d+\./gm, "").toLowerCase().split(/\s+/).filter(Boolean);

/** @param {Kept} kept @param {boolean} isFirstProgram @param {boolean} isForFriend */
function writeLink({ name, text = "", moves = [], friend, summary }, isFirstProgram, isForFriend) {
  const fields = new URLSearchParams();
  const position = positionIn(text);
  if (!isFirstProgram) fields.append("game", name.replaceAll(" ", "-"));
  if (friend && isForFriend) {
    fields.append("id", friend.id);
    for (const player of summary?.players ?? []) fields.append("player", player.name);
    fields.append("for", String(2 - friend.side));
  }
  if (position) fields.append("position", position);
  const list = moves.map(encodeURIComponent).join(",");
  return new URL(String(fields) ? `#${fields}&moves=${list}` : `#${list}`, location.href).href;
}
