// The games that the browser keeps, each under a key of its own, so that no tab erases another's.
"use strict";

const KEPT_VERSION = 2;
const LIBRARY_KEY = "games/";
const MOST_FINISHED_GAMES = 10;

/** Version 1 kept one game for all tabs, here. */
const SOLE_GAME_KEY = "game";

/**
 * @typedef {object} Summary from src/shell/host/game.c
 * @property {{ name: string, isComputer: boolean }[]} players
 * @property {number} mover
 * @property {number} plies
 * @property {boolean} isOver
 * @property {boolean} isBlank nothing has been done that is worth keeping
 *
 * @typedef {{ id: string, side: number }} Friend a game by link, and the seat of whoever is at this browser
 *
 * @typedef {object} Kept a game, a puzzle, or with neither just a program's title
 * @property {string} name the program's
 * @property {string} [title] the game's
 * @property {string} [text] a save, with any moves that were taken back
 * @property {number} [state] as host_state gave it
 * @property {string[]} [moves] as in a link
 * @property {Summary} [summary]
 * @property {Friend} [friend]
 * @property {string} [puzzle] its position
 * @property {number} [played] when
 *
 * @typedef {Kept & { id: string }} Listed
 */

const newId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join("");

/** A program has one place in its book. @param {string} name */
const puzzleId = (name) => `puzzle-${name}`;

/** Null unless it is whole, and of this version. @param {string | null} json @returns {Kept | null} */
function parseKept(json) {
  try {
    const { version, ...kept } = JSON.parse(json ?? "");
    const areTexts = (/** @type {unknown[]} */ values) => values.every((value) => typeof value === "string");
    const isGame = () =>
      areTexts([kept.text, ...kept.moves, ...kept.summary.players.map((/** @type {{ name: unknown }} */ { name }) => name)]) &&
      kept.summary.mover in kept.summary.players &&
      (!kept.friend || (areTexts([kept.friend.id]) && [0, 1].includes(kept.friend.side)));
    const isWhole = areTexts([kept.name, kept.title]) && Number.isFinite(kept.played) && (kept.puzzle ? areTexts([kept.puzzle]) : isGame());
    return version === KEPT_VERSION && isWhole ? kept : null;
  } catch {
    return null;
  }
}

const library = {
  /** @param {string} id */
  read: (id) => parseKept(storage.read(LIBRARY_KEY + id)),

  /** The latest first. What this page cannot read is left alone. @returns {Listed[]} */
  list() {
    const ids = storage.keys().filter((key) => key.startsWith(LIBRARY_KEY)).map((key) => key.slice(LIBRARY_KEY.length));
    return ids
      .flatMap((id) => [this.read(id)].flatMap((kept) => (kept ? [{ ...kept, id }] : [])))
      .sort((one, other) => (other.played ?? 0) - (one.played ?? 0));
  },

  /** @param {string} id @param {Kept} kept */
  write(id, kept) {
    return storage.write(LIBRARY_KEY + id, JSON.stringify({ version: KEPT_VERSION, ...kept }));
  },

  /** @param {string} id */
  remove(id) {
    storage.write(LIBRARY_KEY + id, null);
  },

  dropOldFinishedGames() {
    for (const { id } of this.list().filter(({ summary }) => summary?.isOver).slice(MOST_FINISHED_GAMES)) this.remove(id);
  },

  /** One that differs only in when it was played. @param {Kept} kept */
  findSame(kept) {
    const gist = (/** @type {Kept} */ { name, text, puzzle, friend }) => JSON.stringify([name, text, puzzle, friend?.id, friend?.side]);
    return this.list().find((other) => gist(other) === gist(kept));
  },
};

/** Two lines for a list. @param {Kept} kept */
function describeKept({ title, summary, friend }) {
  if (!summary) return { label: `${title} puzzle`, note: "Where you left off" };
  const { players, mover, plies, isOver } = summary;
  const people = players.filter(({ isComputer }) => !isComputer);
  const rival = friend ? players[1 - friend.side] : people.length === 1 ? players.find(({ isComputer }) => isComputer) : undefined;
  const who = rival ? `against ${rival.name}` : people.length ? `for ${people.map(({ name }) => name).join(" and ")}` : "between computers";
  const turn = friend ? (mover === friend.side ? "Your move" : "Their move") : `Move ${Math.floor(plies / players.length) + 1}`;
  return { label: `${title} ${who}`, note: isOver ? "Finished" : turn };
}
