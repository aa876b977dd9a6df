// Every screen at every size: nothing is cut off, overlaps or is too small. SHOTS=1 photographs them.
import assert from "node:assert/strict";

import { crossingOf, pixelOf, pointMove } from "./quoridor.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const TOUCH_SIZES = [[360, 740], [740, 360], [820, 1180], [1180, 820]];
const MOUSE_SIZES = [[1440, 900]];

/** Runs in the page. @param {number} leastButton */
function findFlaws(leastButton) {
  const flaws = [];
  const root = document.querySelector("#shade:not([hidden])") ?? document.body;
  const shown = [...root.querySelectorAll("button, input, canvas, #message-line, #prose, #turn p")].filter((part) => part.clientHeight);
  const nameOf = (/** @type {Element} */ part) => part.getAttribute("aria-label") ?? (part.textContent || part.id || part.tagName);
  for (const part of shown) {
    const box = part.getBoundingClientRect();
    const mayScroll = part.closest("#sheet .body");
    const frame = part.closest("#menu")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    if (!mayScroll && (box.left < frame.left || box.top < frame.top || box.right > frame.right + 1 || box.bottom > frame.bottom + 1)) {
      flaws.push(`${nameOf(part)} is cut off`);
    }
    if (part.scrollWidth > part.clientWidth + 2 || part.scrollHeight > part.clientHeight + 2) flaws.push(`${nameOf(part)} overflows`);
    if (part.matches("button") && Math.min(box.width, box.height) < leastButton) flaws.push(`${nameOf(part)} is small`);
    if (!part.matches("canvas") && parseFloat(getComputedStyle(part).fontSize) < 11.5) flaws.push(`${nameOf(part)} has tiny letters`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (part.matches("button") && !mayScroll && !part.contains(onTop) && !onTop?.matches("#notice")) flaws.push(`${nameOf(part)} is covered`);
  }
  const board = document.querySelector("canvas");
  return { flaws, board: board?.dataset.part?.match(/^0,0,\d+,176$/) ? JSON.stringify(board.getBoundingClientRect()) : null };
}

/** Returns a function that checks the screen on show, and one that gives all the flaws. @param {Visitor} visitor */
function inspector(visitor) {
  const sizes = visitor.hasFinger ? [...TOUCH_SIZES] : MOUSE_SIZES;
  const boards = new Map();
  /** @type {string[]} */
  const found = [];
  const look = async (/** @type {string} */ name) => {
    for (const [width, height] of sizes) {
      const size = `${width}x${height}`;
      if (visitor.page.viewportSize()?.width !== width) await visitor.page.setViewportSize({ width, height });
      await visitor.settle();
      const { flaws, board } = await visitor.page.evaluate(findFlaws, visitor.hasFinger ? 32 : 24);
      if (board && !boards.has(size)) boards.set(size, board);
      if (board && boards.get(size) !== board) flaws.push("the board has moved");
      found.push(...flaws.map((flaw) => `${name} at ${size}: ${flaw}`));
      if (process.env.SHOTS) await visitor.page.screenshot({ path: `build/web/shots/${size}/${name}.png`, scale: "css" });
    }
    sizes.unshift(...sizes.splice(-1)); // to begin at the size that the window has
  };
  return { look, found };
}

/** @type {Record<string, (visitor: Visitor, look: (name: string) => Promise<void>) => Promise<void>>} */
const TOURS = {
  async "a newcomer's"(visitor, look) {
    await visitor.open();
    await look("title");
    await visitor.press("First game");
    await look("guide");
    await visitor.press("Menu", "Leave", "How to play", ...Array(7).fill("Next page"));
    await look("help");
    await visitor.press("Close", "Ladder");
    await look("ladder");
    await visitor.press("Play this level");
    await look("players");
    await visitor.press("Names");
    await look("name");
    await visitor.press("Cancel", "Start play");
    await pointMove(visitor, "e2");
    await visitor.sees("Blue plays", "message");
    await visitor.press("Wall across");
    await (visitor.hasFinger ? visitor.tap(crossingOf("d6h")) : visitor.point(crossingOf("d6h")));
    await look("wall");
    await visitor.press("Menu");
    await look("menu");
    await visitor.press("Share & files");
    await look("page-menu");
    await visitor.press("Back", "Quit game");
    await look("title-again");
    await visitor.press("Your games");
    await look("games");
    await visitor.press("Back", "Options");
    await look("options");
    await visitor.press("Done");
    await visitor.press("Play a friend");
    await look("friend");
  },

  async "a student's"(visitor, look) {
    await visitor.open("#e2,e8,e3,e7,e4,e6,a3h,e5,h3h,e3,a6h,e2");
    await pointMove(visitor, "h6h");
    await visitor.sees("Blue wins", "message");
    await look("end");
    await visitor.press("Review", "Next mistake");
    await visitor.sees(". Try ", "message");
    await look("review");
    await visitor.press("Leave", "Menu", "Quit game", "Puzzles");
    await look("chapters");
    await visitor.press(/^One good wall/);
    await look("lesson");
    await visitor.press("Start the puzzle", "Hint");
    await look("puzzle");
    await visitor.press("List");
    await look("puzzle-list");
    await visitor.press("Back", "Menu", "Chapters", "Leave", "Set up");
    await visitor.tap(pixelOf("e9"));
    await look("set-up");
  },

  async "the other games'"(visitor, look) {
    await visitor.open("#game=animal-shogi");
    await look("animal-title");
    await visitor.press("How to play");
    await look("animal-help");
    await visitor.press("Back", "First game");
    await look("animal-guide");
    await visitor.open("#game=line");
    await look("line-title");
    await visitor.press("New game", "Start play");
    await look("line");
    await visitor.open("#game=four");
    await look("four-title");
    await visitor.press("New game");
    await look("four-players");
    await visitor.open("#game=shogi");
    await visitor.press("Problems", /^A gift/);
    await look("shogi-lesson");
    await visitor.press("Start the puzzle");
    await visitor.tap([176, 24]);
    await look("shogi");
    await visitor.press("Menu", "Chapters", "Leave", "Set up", "Menu");
    await look("shogi-set-up");
  },
};

for (const [name, tour] of Object.entries(TOURS)) {
  for (const [pointer, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
    visit(`${name} screens fit, by ${pointer}`, device, async (visitor) => {
      const { look, found } = inspector(visitor);
      await tour(visitor, look);
      assert.deepEqual(found, []);
    });
  }
}
