// Where Quoridor's moves are on the screen, with red at the bottom, and how to play them.
import { readFileSync } from "node:fs";

import { SEED, corridor } from "./corridor.js";

const header = readFileSync("src/quoridor/view/spot.h", "utf8");
const [left, top, width, height, across, down] = "BOARD_X BOARD_Y SQUARE_WIDTH SQUARE_HEIGHT COLUMN_PITCH ROW_PITCH"
  .split(" ")
  .map((name) => Number(new RegExp(`#define ${name} +(\\d+)`).exec(header)?.[1]));

/** A square's middle, or a point of a wall that is near its middle. @param {string} move @returns {[number, number]} */
export function pixelOf(move) {
  const x = left + width / 2 + (move.charCodeAt(0) - "a".charCodeAt(0)) * across;
  const y = top + height / 2 + (9 - Number(move[1])) * down;
  if (move[2] === "h") return [x + across / 4, y - down / 2];
  if (move[2] === "v") return [x + across / 2, y - down / 4];
  return [x, y];
}

/** The middle of a wall, which is a crossing of two grooves. @param {string} wall @returns {[number, number]} */
export function crossingOf(wall) {
  const [x, y] = pixelOf(wall.slice(0, 2));
  return [x + across / 2, y - down / 2];
}

/** @param {string} wall */
export const handPieceFor = (wall) => (wall[2] === "h" ? "Wall across" : "Wall upright");

/**
 * A mouse clicks it. A finger takes a wall from the hand, aims, and confirms.
 * @param {import("./visitor.js").Visitor} visitor @param {string} move @param {() => Promise<unknown>} [whileAimed]
 */
export async function pointMove(visitor, move, whileAimed) {
  if (!visitor.hasFinger) {
    await visitor.point(pixelOf(move));
    await whileAimed?.();
    return visitor.tap(pixelOf(move));
  }
  if (move[2]) await visitor.press(handPieceFor(move));
  await visitor.tap(move[2] ? crossingOf(move) : pixelOf(move));
  await whileAimed?.();
  await visitor.press(new RegExp(`^(Move to|Place wall|Take away) ${move}$`));
}

/**
 * Red's moves as the PC's level 2 makes them, and the message that should answer each. The
 * emulator's tests hold the PC's replies to be the C64's.
 * @param {number} level Blue's
 */
export function* wholeGame(level, mostPlies = Infinity) {
  /** @type {string[]} */
  const moves = [];
  const add = (/** @type {number} */ strength) => {
    moves.push(corridor(["best", "--level", String(strength), "--seed", String(SEED)], moves.join(" ")));
    return /\w+ wins/.exec(corridor(["check"], moves.join(" ")))?.[0];
  };
  for (let result; !result && moves.length < mostPlies; ) {
    result = add(2);
    const move = moves[moves.length - 1];
    result ??= add(level);
    yield { move, answer: new RegExp(result ? `${result[0].toUpperCase()}${result.slice(1)}` : `^Blue plays ${moves.at(-1)}\\b`) };
  }
}

/** Two people, so that nothing moves unbidden. @param {import("./visitor.js").Visitor} visitor */
export async function startForTwo(visitor) {
  await visitor.open();
  await visitor.type("n2s", "M:menu");
}
