// Playing: by mouse, touch, keys and gamepad, and every game from the title.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { crossingOf, pixelOf, pointMove, startForTwo, wholeGame } from "./quoridor.js";
import { DESKTOP, PHONE, POINTERS, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {Visitor} visitor @param {number} level @param {(move: string) => Promise<void>} play */
async function playWholeGame(visitor, level, play, mostPlies = Infinity) {
  for (const { move, answer } of wholeGame(level, mostPlies)) {
    await play(move);
    await visitor.sees(answer, "message");
  }
}

for (const [name, device] of POINTERS) {
  visit(`a whole game by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.press("New game", ...Array(6).fill(/^Rung .*: next$/), /^Rung .*: previous$/);
    await visitor.sees("Casual", "menu");
    await visitor.press("Start play");
    let walls = 0;
    await playWholeGame(visitor, 2, async (move) => {
      const isForTheDocs = move[2] && ++walls === 3;
      await pointMove(visitor, move, async () => isForTheDocs && visitor.photograph(`${name}-game`));
    });
    assert.ok(walls >= 3);
    await visitor.press("Menu", "Quit game");
    await visitor.sees("More games", "menu");
  });
}

visit("a game by keys", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.type("nlllllls", "M:menu");
  await playWholeGame(visitor, 3, (move) => visitor.type(`${move}\n`), 20);
  await visitor.sees("Return", "turn");
});

visit("the top level plays the C64's moves, and lets frames through", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.type("n", "Beginner");
  const levels = execFileSync("build/corridor", ["levels"]).toString().trim().split("\n");
  await visitor.type(`${"l".repeat(levels.length - 1)}s`, "M:menu");
  // A clock that races makes every search overdue at once, however fast this machine is.
  await visitor.page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 0.2);
    new MutationObserver(() => {
      if (document.getElementById("message")?.textContent === "Thinking") document.title = "Seen thinking";
    }).observe(document.body, { childList: true, subtree: true });
  });
  await playWholeGame(visitor, parseInt(levels[levels.length - 1]), (move) => visitor.type(`${move}\n`), 12);
  assert.equal(await visitor.page.title(), "Seen thinking");
});

visit("a stray click does not hurry the computer", DESKTOP, async (visitor) => {
  await visitor.open("#e2,e8,e3,e7,e4,e6,a3h,h6v");
  await visitor.type("p", "Rung");
  while (!/Rung (\d+)\/\1\b/.test(await visitor.screen())) await visitor.type("l");
  await visitor.type("sc3h", "Move: c3h");
  // The search gets no further than one look at the keys in each frame.
  await visitor.page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 100);
  });
  await visitor.type("\n", "Return:move now");
  await visitor.tap(pixelOf("e2"));
  assert.match(await visitor.screen(), /Return:move now/);
  await visitor.press("Move now");
  await visitor.sees(/c3h +\w/);
});

visit("the cursor keys and a gamepad steer alike, on the board and in menus", DESKTOP, async (visitor) => {
  const [FIRE, MENU, UP, DOWN, LEFT] = [0, 1, 12, 13, 14];
  const hold = async (/** @type {number[][]} */ ...states) => {
    for (const held of [...states, []]) {
      await visitor.page.evaluate((down) => {
        const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) }));
        Object.assign(navigator, { getGamepads: () => [null, { buttons, axes: [0, 0] }] });
      }, held);
      await visitor.settle();
    }
  };
  await startForTwo(visitor);
  for (const key of ["Space", "ArrowUp", "ArrowLeft", "Enter"]) await visitor.page.keyboard.press(key);
  await visitor.sees("Red plays d2h", "message");
  await visitor.type("u", "Taken back");
  await hold([FIRE], [FIRE, LEFT], [], [UP], [], [LEFT], [], [FIRE]);
  await visitor.sees("Red plays d2h", "message");
  await visitor.sees("APlay", "turn");
  await hold([MENU], [], [UP], [], [FIRE]);
  await visitor.sees("Back up or restore", "sheet");
  await hold([MENU], [], [DOWN], [], [FIRE]);
  await visitor.sees("Hint: ", "message");
  await visitor.tap(pixelOf("e8"));
  await visitor.sees("Blue plays e8", "message");
});

visit("a puzzle is solved by mouse, and the lists tick it", DESKTOP, async (visitor) => {
  const solution = /\[Solution "(.*)"\]/.exec(readFileSync("disk/puzzles.txt", "utf8"))?.[1].split(" ") ?? [];
  await visitor.open();
  await visitor.press("Puzzles", /^One good wall/, "Start the puzzle");
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
    await visitor.sees("T:hint");
    await pointMove(visitor, move);
  }
  await visitor.sees("Solved");
  await visitor.press("Next puzzle", "List");
  await visitor.sees(/✓No\. 1: \d+ movesNo\. 2/, "menu");
  await visitor.press("Back", "Menu", "Chapters");
  await visitor.sees("One good wall▮▫", "menu");
});

visit("every program starts from the title, and leads back", PHONE, async (visitor) => {
  const labels = [...readFileSync("disk/manifest", "utf8").matchAll(/^program.*\| *(.+?) *\|.*$/gm)].map(([, label]) => label);
  assert.ok(labels.length >= 3);
  await visitor.open();
  const titles = new Set([await visitor.screen()]);
  for (const label of [...labels.slice(1), labels[0]]) {
    await visitor.press("More games", label);
    await visitor.sees("Share & files", "menu");
    titles.add(await visitor.screen());
  }
  assert.equal(titles.size, labels.length);
});

for (const [name, device] of POINTERS) {
  visit(`Animal Shogi is tapped and dragged by ${name}`, device, async (visitor) => {
    /** @param {string} place @returns {[number, number]} */
    const square = (place) => [32 + 48 * (place.charCodeAt(0) - "a".charCodeAt(0)), 28 + 40 * (4 - Number(place[1]))];
    await visitor.open("#game=animal-shogi");
    await visitor.type("n2s", "M:menu");
    for (const place of ["b2", "b3", "b4", "a3"]) await visitor.tap(square(place));
    await visitor.drag([176, 156], square("a2"));
    await visitor.sees("Red plays C*a2", "message");
    await visitor.drag(square("a3"), square("b2"));
    await visitor.drag(square("b1"), square("b2"));
    await visitor.sees("Red wins");
  });

  visit(`four in a row is tapped and dragged by ${name}`, device, async (visitor) => {
    /** @param {number} column @param {number} row @returns {[number, number]} */
    const square = (column, row) => [36 + 24 * column, 28 + 24 * row];
    await visitor.open("#game=line");
    await visitor.press("Choose board", "4 in a row", "Start play");
    const [x, y] = await visitor.find(square(0, 0));
    await visitor.dragAt(await visitor.middleOf("O"), [x, y + (visitor.hasFinger ? 56 : 0)]);
    for (const [column, row, place] of /** @type {const} */ ([[5, 0, "A6"], [0, 5, "F1"], [5, 5, "F6"]])) {
      await visitor.sees("O to move");
      await visitor.tap(square(column, row));
      await visitor.confirm(`Mark ${place}`);
    }
    await visitor.sees("X wins");
    await visitor.sees(/A1 .*\n.*A6 .*\n.*F1 .*\n.*F6 /);
  });

  visit(`a shogi problem is solved from the hand by ${name}`, device, async (visitor) => {
    const book = readFileSync("disk/shogi.book.txt", "utf8");
    const [, chapter, file, rank] = /\[Chapter "([^"]*)"[^]*?\[Solution ".\*(.)(.)"/.exec(book) ?? [];
    await visitor.open("#game=shogi");
    await visitor.press("Problems", new RegExp(`^${chapter}`), "Start the puzzle");
    await visitor.drag([176, 24], [8 + 16 * (9 - Number(file)), 24 + 16 * (rank.charCodeAt(0) - "a".charCodeAt(0))]);
    if (await visitor.button(/^Drop on/).isVisible()) await visitor.confirm(`Drop on ${file}${rank}`);
    await visitor.sees("Solved");
  });
}

visit("four players by touch", PHONE, async (visitor) => {
  await visitor.open("#game=four");
  await visitor.press("New game", "Start play");
  await visitor.drag(pixelOf("e1"), pixelOf("e2"));
  await visitor.sees(/(?=[^]*\be2\b)(?=[^]*Red to move)/);
  await pointMove(visitor, "a8h");
  await visitor.sees(/2\. +a8h/);
  await visitor.page.reload();
  await visitor.sees("a8h");
});

visit("a hint stays while the mouse crosses grooves, until a move", DESKTOP, async (visitor) => {
  const lightGreens = () =>
    visitor.page.evaluate(() => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width * 0.6, canvas.height);
      return new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0)).filter((pixel) => pixel === 0xff9bffb9).length;
    });
  await startForTwo(visitor);
  assert.equal(await lightGreens(), 0);
  await visitor.press("Hint");
  await visitor.sees("Hint: e2", "message");
  const outline = await lightGreens();
  assert.ok(outline > 0);
  await visitor.point(crossingOf("b6h"));
  await visitor.sees("b6", "message");
  await visitor.press("Routes");
  await visitor.sees("Hint: e2", "turn");
  assert.equal(await lightGreens(), outline);
  await visitor.tap(pixelOf("d1"));
  await visitor.sees("Click a lamp", "turn");
  assert.equal(await lightGreens(), 0);
});
