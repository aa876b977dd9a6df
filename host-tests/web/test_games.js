// Playing: by mouse, touch, keys and gamepad, and every game from the title.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { pixelOf, pointMove, startForTwo } from "./quoridor.js";
import { DESKTOP, PHONE, POINTERS, SEED, corridor, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * Plays as the PC's level 2 would. Each reply must be the PC's own, which the emulator's tests hold
 * to be the C64's.
 * @param {Visitor} visitor @param {number} level @param {(move: string) => Promise<void>} play
 */
async function playWholeGame(visitor, level, play, mostPlies = Infinity) {
  /** @type {string[]} */
  const moves = [];
  const add = (/** @type {number} */ strength) => {
    moves.push(corridor(["best", "--level", String(strength), "--seed", String(SEED)], moves.join(" ")));
    return /\w+ wins/.exec(corridor(["check"], moves.join(" ")))?.[0];
  };
  while (moves.length < mostPlies) {
    let result = add(2);
    await play(moves[moves.length - 1]);
    result ??= add(level);
    if (result) {
      await visitor.sees(`${result[0].toUpperCase()}${result.slice(1)}`, "message");
      break;
    }
    await visitor.sees(new RegExp(`^Blue plays ${moves.at(-1)}\\b`), "message");
  }
}

for (const [name, device] of POINTERS) {
  visit(`a whole game by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.photograph(`${name}-title`);
    await visitor.choose("New game");
    for (const level of ["Beginner", "Hasty", "Dreamy", "Thrifty", "Bold", "Casual", "< Club"]) await visitor.choose(level);
    await visitor.photograph(`${name}-players`);
    await visitor.choose("Start");
    let walls = 0;
    await playWholeGame(visitor, 2, async (move) => {
      if (move[2] && ++walls === 3) await visitor.photograph(`${name}-game`);
      await pointMove(visitor, move);
    });
    assert.ok(walls >= 3);
    await visitor.choose("M:menu");
    await visitor.photograph(`${name}-end`);
    await visitor.choose("Quit");
    await visitor.sees("More games");
  });
}

visit("a whole game by keys", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.type("nlllllls", "M:menu");
  await playWholeGame(visitor, 3, (move) => visitor.type(`${move}\n`));
});

visit("the top level plays the C64's moves, and lets frames through", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.type("n", "Beginner");
  const levels = execFileSync("build/corridor", ["levels"]).toString().trim().split("\n").length;
  await visitor.type(`${"l".repeat(levels - 1)}s`, "M:menu");
  // A clock that races makes every search overdue at once, however fast this machine is.
  await visitor.page.evaluate(() => {
    let now = 0;
    performance.now = () => ++now;
    new MutationObserver(() => {
      if (document.getElementById("message")?.textContent === "Thinking") document.title = "Seen thinking";
    }).observe(document.body, { childList: true, subtree: true });
  });
  await playWholeGame(visitor, 7, (move) => visitor.type(`${move}\n`), 12);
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
  await visitor.tap(...pixelOf("e2"));
  assert.match(await visitor.screen(), /Return:move now/);
  await visitor.choose("Return:move now");
  await visitor.sees("Blue plays", "message");
});

visit("a finger never plays a wall that was not previewed", PHONE, async (visitor) => {
  await startForTwo(visitor);
  for (const wall of ["c3h", "c5v", "f6h", "a1h", "h8v", "c3h"]) {
    await visitor.tap(...pixelOf(wall));
    await visitor.sees(`${wall}: `, "message");
  }
  await visitor.photograph("touch-preview");
  await visitor.tap(pixelOf("d3")[0], pixelOf("c3h")[1] + 2);
  await visitor.sees("Red plays c3h", "message");
  await visitor.tap(...pixelOf("c3v"));
  await visitor.tap(...pixelOf("c3v"));
  await visitor.sees("c3v: crosses", "message");
  await visitor.tap(...pixelOf("e8"));
  await visitor.sees("Blue plays e8", "message");
});

visit("a phone's buttons work the menu, the help and the name of a save", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.press("New game");
  await visitor.press("Start play");
  await visitor.press("Help");
  await visitor.sees(":leave");
  await visitor.press("Leave");
  await visitor.press("Menu");
  await visitor.press("Save");
  await visitor.page.getByRole("textbox", { name: "Type here" }).fill("On the bus");
  await visitor.press("OK");
  await visitor.sees("Saved as on the bus", "message");
});

visit("the cursor keys and a gamepad steer alike", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  for (const key of ["Space", "ArrowUp", "ArrowLeft", "Enter"]) await visitor.page.keyboard.press(key);
  await visitor.sees("Red plays d2h", "message");
  await visitor.type("u", "Taken back");
  const [FIRE, UP, LEFT] = [0, 12, 14];
  for (const held of [[FIRE], [FIRE, LEFT], [], [UP], [], [LEFT], [], [FIRE], []]) {
    await visitor.page.evaluate((down) => {
      const buttons = Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) }));
      Object.assign(navigator, { getGamepads: () => [null, { buttons, axes: [0, 0] }] });
    }, held);
    await visitor.settle();
  }
  await visitor.sees("Red plays d2h", "message");
  await visitor.sees("Fire:play");
  await visitor.tap(...pixelOf("e8"));
  await visitor.sees("Blue plays e8", "message");
});

visit("a puzzle is solved by mouse", DESKTOP, async (visitor) => {
  const solution = /\[Solution "(.*)"\]/.exec(readFileSync("disk/puzzles.txt", "utf8"))?.[1].split(" ") ?? [];
  await visitor.open();
  await visitor.choose("Puzzles");
  await visitor.choose("One good wall");
  await visitor.choose("to the puzzle");
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
    await visitor.sees("M:menu");
    await pointMove(visitor, move);
  }
  await visitor.sees("Solved");
  await visitor.photograph("mouse-puzzle");
});

visit("every program starts from the title, and leads back", PHONE, async (visitor) => {
  const labels = [...readFileSync("disk/manifest", "utf8").matchAll(/^program.*\| *(.+?) *\|.*$/gm)].map(([, label]) => label);
  assert.ok(labels.length >= 3);
  await visitor.open();
  const titles = new Set([await visitor.screen()]);
  for (const label of [...labels.slice(1), labels[0]]) {
    await visitor.press("More games");
    await visitor.page.getByRole("button", { name: label }).tap();
    await visitor.page.getByRole("button", { name: label }).waitFor({ state: "detached" });
    await visitor.sees("More games");
    await visitor.photograph(`touch-title-${label.replaceAll(" ", "-")}`);
    titles.add(await visitor.screen());
  }
  assert.equal(titles.size, labels.length);
});

visit("Animal Shogi by touch, with a piece from the hand", PHONE, async (visitor) => {
  const square = (/** @type {string} */ name) =>
    visitor.tap(32 + 48 * (name.charCodeAt(0) - "a".charCodeAt(0)), 28 + 40 * (4 - Number(name[1])));
  await visitor.open("#game=animal-shogi");
  await visitor.type("n2s", "M:menu");
  for (const name of ["b2", "b3", "b4", "a3"]) await square(name);
  await visitor.tap(176, 156);
  await visitor.photograph("touch-animal-shogi");
  await square("a2");
  await visitor.sees("Red plays C*a2", "message");
  for (const name of ["a3", "b2", "b1", "b2"]) await square(name);
  await visitor.sees("Red wins");
});

visit("four in a row by mouse", DESKTOP, async (visitor) => {
  await visitor.open("#game=line");
  for (const words of ["Choose board", "4 in a row", "Start"]) await visitor.choose(words);
  for (const [column, row] of [[0, 0], [5, 0], [0, 5], [5, 5]]) {
    await visitor.sees("O to move");
    await visitor.tap(36 + 24 * column, 28 + 24 * row);
  }
  await visitor.sees("X wins");
  await visitor.sees(/A1 .*\n.*A6 .*\n.*F1 .*\n.*F6 /);
});

visit("a shogi problem is solved by touch, from the hand", PHONE, async (visitor) => {
  const book = readFileSync("disk/shogi.book.txt", "utf8");
  const [, chapter, file, rank] = /\[Chapter "([^"]*)"[^]*?\[Solution ".\*(.)(.)"/.exec(book) ?? [];
  await visitor.open("#game=shogi");
  await visitor.press("Problems");
  await visitor.page.getByRole("button", { name: "A gift" }).waitFor(); // its "A" is no key
  await visitor.press(chapter);
  await visitor.press("To the puzzle");
  await visitor.tap(176, 24);
  await visitor.photograph("touch-shogi");
  await visitor.tap(12 + 16 * (9 - Number(file)), 24 + 16 * (rank.charCodeAt(0) - "a".charCodeAt(0)));
  await visitor.sees("Solved");
});

visit("four players by mouse", DESKTOP, async (visitor) => {
  await visitor.open("#game=four");
  for (const words of ["New game", "Start"]) await visitor.choose(words);
  await pointMove(visitor, "e2");
  await visitor.sees(/(?=[^]*\be2\b)(?=[^]*Red to move)/);
  await pointMove(visitor, "a8h");
  await visitor.sees("a8h");
  await visitor.photograph("mouse-four");
  await visitor.page.reload();
  await visitor.sees("a8h");
});

visit("a pasted shogi problem is played, and outlasts a reload", PHONE, async (visitor) => {
  const paste = async (/** @type {string} */ text) => {
    await visitor.press("Open a game");
    await visitor.page.locator("#opener-text").fill(text);
    await visitor.press("Open");
  };
  const kif = readFileSync("host-tests/cases/shogi/gift.kifu", "utf8");
  await visitor.open("");
  await paste(kif.replace("１三飛", "１三角"));
  await visitor.page.getByText(/not opened. Move 3, １三角打: no such piece in hand/).waitFor();
  await paste(kif);
  await visitor.sees("No. 1. Mate in 3");
  await visitor.photograph("pasted-shogi");
  await visitor.type("*p1b\n", "play on");
  await visitor.type("*r1e\n", "Solved");
  await paste("7g1/6Bnk/7N1/7P1/9/9/9/9/9 b SNP 1");
  await visitor.sees("Mate 11");
  await visitor.page.reload();
  await visitor.sees("Mate 11");
});
