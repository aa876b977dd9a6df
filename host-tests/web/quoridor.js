// Where Quoridor's moves are on the screen, with red at the bottom, and how to play them.
import { readFileSync } from "node:fs";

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

/** @param {import("./visitor.js").Visitor} visitor @param {string} move */
export async function pointMove(visitor, move) {
  if (move[2]) {
    await (visitor.hasFinger ? visitor.tap(...pixelOf(move)) : visitor.point(...pixelOf(move)));
    await visitor.sees(`${move}: `, "message");
  }
  await visitor.tap(...pixelOf(move));
}

/** Two people, so that nothing moves unbidden. @param {import("./visitor.js").Visitor} visitor */
export async function startForTwo(visitor) {
  await visitor.open();
  await visitor.type("n2s", "M:menu");
}
