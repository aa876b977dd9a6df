// A finger never plays what it did not mean, on a phone 360 pixels wide.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { playClumsily } from "./clumsy.js";
import { corridor } from "./corridor.js";
import { crossingOf, handPieceFor, pixelOf, startForTwo } from "./quoridor.js";
import { PHONE, visit } from "./visitor.js";

/** @typedef {import("./clumsy.js").Wish} Wish @typedef {import("./clumsy.js").Point} Point */

/** TAPS=100000 makes a longer trial. */
const TAPS = Number(process.env.TAPS ?? 1000);

/** @param {Point} pixel @param {number} across @param {number} down @returns {Point} */
const beside = ([x, y], across, down) => [x + across, y + down];

/** The sample games. @returns {Wish[][]} */
function quoridorGames() {
  return readdirSync("disk/games").map((name) => {
    const pawns = ["e1", "e9"];
    const moves = corridor(["check"], readFileSync(`disk/games/${name}`, "utf8")).split("\n")[0].split(" ");
    return moves.map((move, ply) => {
      const pawn = pixelOf(pawns[ply % 2]);
      const ahead = ply % 2 ? 1 : -1;
      const twice = (/** @type {Point} */ pixel) => [pixel, pixel];
      const fidgets = [twice(pawn), [pawn, beside(pawn, 0, 11 * ahead)], twice(beside(pawn, 10, 0)), twice(beside(pawn, 0, 16 * ahead))];
      if (move[2]) return { move, action: `Place wall ${move}`, to: crossingOf(move), hand: handPieceFor(move), fidgets };
      pawns[ply % 2] = move;
      return { move, action: `Move to ${move}`, from: pawn, to: pixelOf(move), fidgets };
    });
  });
}

/** @returns {Wish[][]} */
function animalGames() {
  /** @param {string} place @returns {Point} */
  const square = (place) => [32 + 48 * (place.charCodeAt(0) - "a".charCodeAt(0)), 28 + 40 * (4 - Number(place[1]))];
  return ["b2b3 c4b3 c1c2 a4a3 c*b2 c*c3 b2b3 b4b3 c2c3 b3c3 e*c1 g*b3 c*a2 a3a2".split(" ").map((move, ply) => {
    /** @type {Point} */
    const from = move[1] === "*" ? [176, (ply % 2 ? 20 : 108) + 24 * "egc".indexOf(move[0])] : square(move);
    return { move, action: move, from, to: square(move.slice(2)), mustLift: true, fidgets: [[from, from]] };
  })];
}

/** @returns {Wish[][]} */
function lineGames() {
  return [["a1", "a2", "b2", "c3", "c4", "d3", "d4", "e5", "f5", "e2", "b5", "b4"].map((move, ply) => {
    /** @type {Point} */
    const to = [36 + 24 * (Number(move[1]) - 1), 28 + 24 * (move.charCodeAt(0) - "a".charCodeAt(0))];
    return { move, action: `Mark ${move.toUpperCase()}`, to, hand: "OX"[ply % 2], fidgets: [[beside(to, 0, 12), beside(to, 0, 12)]] };
  })];
}

for (const [game, makeGames] of Object.entries({ quoridor: quoridorGames, "animal-shogi": animalGames, line: lineGames })) {
  visit(`clumsy taps play no wrong move in ${game}`, PHONE, async (visitor) => {
    const games = makeGames();
    const total = { taps: 0, tries: 0, moves: 0 };
    await visitor.open(`#game=${game}`);
    for (let seed = 1; total.taps < TAPS; ++seed) {
      await visitor.type(seed === 1 ? "n2s" : "ns");
      await visitor.takeUpPointer();
      const { wrong, taps, tries, moves } = await visitor.page.evaluate(playClumsily, { wishes: games[seed % games.length], seed });
      assert.deepEqual(wrong, [], `with seed ${seed}`);
      Object.assign(total, { taps: total.taps + taps, tries: total.tries + tries, moves: total.moves + moves });
    }
    console.log(`${game}: ${total.taps} taps and drags, ${total.moves} moves in ${total.tries} tries, none wrong`);
    assert.ok(total.tries < 1.3 * total.moves, "moves take too many tries");
  });
}

visit("a wall is shifted by a tap or a slide, and placed only by its button", PHONE, async (visitor) => {
  await startForTwo(visitor);
  for (const wall of ["b3h", "c3h", "c5v", "c5v"]) {
    await visitor.tap(pixelOf(wall));
    await visitor.sees(`Place wall ${wall}`, "turn");
  }
  await visitor.drag(pixelOf("g2"), pixelOf("h4"));
  await visitor.sees("Place wall d7v", "turn");
  await visitor.press("Wall across");
  await visitor.sees("Place wall d7h", "turn");

  const [x, y] = await visitor.find(crossingOf("e3h"));
  await visitor.dragAt(await visitor.middleOf("Wall upright"), [x, y + 56], async () => {
    await visitor.sees("e3v: ", "message");
    const carried = await visitor.page.locator("#carried").boundingBox();
    assert.ok(carried && carried.y + carried.height < y + 56 - 20, "the finger hides the wall");
  });
  assert.equal(await visitor.moves(), "");
  await visitor.doubleTapAt(await visitor.middleOf("Place wall e3v"));
  assert.equal(await visitor.moves(), "e3v");
  await visitor.press("Wall across");
  await visitor.tap(crossingOf("e3h"));
  await visitor.sees("e3h: crosses", "message");
  assert.equal(await visitor.page.locator("#turn .primary").count(), 0);
});

visit("a slide that starts on the pawn while a wall is aimed plays nothing", PHONE, async (visitor) => {
  await startForTwo(visitor);
  await visitor.press("Wall across");
  await visitor.tap(crossingOf("e1h"));
  await visitor.drag(beside(pixelOf("e1"), 0, -4), beside(pixelOf("e2"), 0, -4));
  await visitor.sees("Move to e2", "turn");
  assert.equal(await visitor.moves(), "");
});

visit("a tap between two pieces in the hand needs its move confirmed", PHONE, async (visitor) => {
  await visitor.open("#game=animal-shogi&moves=b2b3,c4b3,c1c2,a4a3,c*b2,c*c3,b2b3,b4b3,c2c3,b3c3,e*c1");
  await visitor.tap([176, 57]);
  await visitor.tap([80, 68]);
  await visitor.sees("Play C*b3", "turn");
});

visit("a double tap on Menu chooses nothing in it", PHONE, async (visitor) => {
  await visitor.page.setViewportSize({ width: 740, height: 360 });
  await startForTwo(visitor);
  for (const name of ["Menu", "Quit game"]) await visitor.doubleTapAt(await visitor.middleOf(name));
  await visitor.sees("More games", "menu");
  assert.ok(await visitor.page.locator("#sheet").isHidden());
  await visitor.doubleTapAt(await visitor.middleOf("How to play"));
  await visitor.doubleTapAt(await visitor.middleOf("Next page"));
  await visitor.sees("page 3 of", "message");
});

visit("only its own buttons answer Promote?", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.openFile("4k4/9/9/4S4/9/9/9/9/4R4 b 2G 1");
  await visitor.sees("Mate");
  await visitor.tap([72, 72]);
  await visitor.tap([56, 56]);
  await visitor.doubleTapAt(await visitor.middleOf("Move to 6c"));
  for (const pixel of /** @type {Point[]} */ ([[56, 56], [120, 120]])) await visitor.tap(pixel);
  await visitor.sees("Promote?", "message");
  await visitor.press("Don’t promote");
  await visitor.sees(/1\. +5d6c\s/);
});

visit("in Set up, a near miss moves no pawn and Menu adds no piece", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.press("Set up");
  for (const pixel of [pixelOf("e1"), pixelOf("e2"), pixelOf("e2"), pixelOf("d5"), pixelOf("d5")]) await visitor.tap(pixel);
  await visitor.press("Leave");
  await visitor.sees("More games", "menu"); // with no edits to ask about
  await visitor.open("#game=shogi");
  await visitor.press("Set up");
  const empty = (await visitor.screen()).split("\n").slice(0, 22);
  await visitor.tap([176, 56]);
  await visitor.press("Menu", "Back");
  assert.deepEqual((await visitor.screen()).split("\n").slice(0, 22), empty);
});
