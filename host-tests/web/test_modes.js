// All that is not a game, entered, used and left with only a mouse or only a finger.
import assert from "node:assert/strict";

import { pixelOf, pointMove, startForTwo } from "./quoridor.js";
import { DESKTOP, PHONE, POINTERS, visit } from "./visitor.js";

/** @param {import("./visitor.js").Visitor} visitor */
const saveOf = async (visitor) => (await visitor.download("Download this game")).toString();

for (const [name, device] of POINTERS) {
  visit(`a position is set up, undone and thrown away by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.press("Set up");
    for (const wall of ["c3h", "f6v", "c3h", "a1h"]) await pointMove(visitor, wall);
    await visitor.press("Undo");
    await visitor.tap(pixelOf("e9"));
    await pointMove(visitor, "b7");
    await visitor.drag(pixelOf("e1"), pixelOf("h2"));
    await visitor.confirm("Move to h2");
    await visitor.press("Menu", "Blue's walls: previous", "Blue's walls: previous", "Blue's walls: next", "Clear board", "Undo");
    await visitor.press("Menu", "Blue's walls: previous", "Back", "Play this", "Start play");
    const save = await saveOf(visitor);
    assert.match(save, /" \/ F6 \/ H2 B7 \/ 9 9 \/ 1"/);

    await visitor.press("Menu", "Set up");
    await pointMove(visitor, "a4h");
    await visitor.press("Leave");
    await visitor.sees("Throw away your changes?", "message");
    await visitor.press("No");
    await pointMove(visitor, "a4h");
    await visitor.press("Undo", "Leave", "Yes");
    await visitor.sees("?:help");
    assert.equal(await saveOf(visitor), save);
  });

  visit(`a shogi problem is set up and solved by ${name}`, device, async (visitor) => {
    const addToHand = async (/** @type {number} */ y, /** @type {string} */ kind) => {
      await visitor.tap([176, y]);
      await visitor.confirm(`Add a ${kind}`);
    };
    await visitor.open("#game=shogi");
    await visitor.press("Set up");
    for (const [y, square, piece] of /** @type {const} */ ([[24, "5a", "King"], [56, "5c", "Pawn"]])) {
      await visitor.tap([72, y]);
      await visitor.confirm(`Choose for ${square}`);
      await visitor.press(piece);
    }
    await addToHand(56, "gold");
    await visitor.press("Erase", "Menu", "Back", "Solve");
    await visitor.sees("There is no mate", "message");
    await visitor.press("Undo", "Solve");
    await visitor.sees("Mate in 1, from G*5b", "message");
    await visitor.press("Next move");
    await visitor.sees(": mate", "message");
    await visitor.press("Back", "Leave", "No", "Solve");
    await visitor.sees("Mate in 1, from G*5b", "message");
    await visitor.press("Back", "Leave", "Yes");
    await visitor.sees("More games", "menu");
  });

  visit(`a game is replayed from its list of moves by ${name}`, device, async (visitor) => {
    await visitor.open("#e2,e8,e3,e7");
    await visitor.choose("e3");
    await visitor.sees("Replay: move 2 of 2, Red e3", "message");
    for (const [button, move] of [["Back", "Blue e8"], ["Forward", "Red e3"], ["Autoplay", "Blue e7"]]) {
      await visitor.press(button);
      await visitor.sees(move, "message");
    }
    await visitor.sees("T:auto");
    await visitor.choose("e2");
    await visitor.sees("Red e2", "message");
    await visitor.press("Leave");
    await pointMove(visitor, "e4");
    await visitor.sees(/3\. +e4/);
  });

  visit(`the review's graph and the analysis board are worked by ${name}`, device, async (visitor) => {
    await visitor.open("#e2,e8,e3,e7,e4,e6,a3h,h6h");
    await visitor.press("Review");
    await visitor.sees("Mistakes");
    await visitor.tap([194, 40]);
    await visitor.sees("move 0 of 4", "message");
    await visitor.drag([194, 40], [256, 40]);
    await visitor.sees("move 2 of 4, Blue e7", "message");
    await visitor.press("Analyse");
    await visitor.sees("Depth");
    await pointMove(visitor, "d3");
    await visitor.sees("Blue to move");
    await visitor.press("Undo");
    await visitor.sees("Red to move");
    await visitor.press("Leave", "Leave");
    await visitor.sees("?:help");
    assert.equal(await visitor.moves(), "e2 e8 e3 e7 e4 e6 a3h h6h");
  });

  visit(`the options are changed by ${name}, and the turned board outlasts a reload`, device, async (visitor) => {
    await visitor.open();
    await visitor.press("Options", "Red's walls: previous", "You start at: next");
    await visitor.sees("The top", "menu");
    await visitor.press("Done", "New game", "Blue: next", "Start play");
    await visitor.page.reload();
    await visitor.sees("Red to move");
    await visitor.tap(pixelOf("e8"));
    await visitor.confirm("Move to e2");
    await visitor.sees(/1\. +e2/);
    assert.match(await saveOf(visitor), /E1 E9 \/ 9 10 /);
  });

  visit(`a newcomer is led through the first game by ${name}`, device, async (visitor) => {
    await visitor.open();
    assert.match((await visitor.page.locator("#menu .lead").textContent()) ?? "", /First game/);
    await visitor.press("First game");
    await visitor.sees(visitor.hasFinger ? "Drag your pawn to a green lamp" : "Click a green lamp", "turn");
    for (const [move, reply] of [["e2", "e8"], ["e3", "e7"], ["e4", "e6"], ["e3h", "e5"], ["e6", "e6h"]]) {
      if (move[2]) await visitor.sees(visitor.hasFinger ? "Drag a wall to the green mark" : "Click the groove", "turn");
      await pointMove(visitor, move);
      await visitor.sees(`Blue plays ${reply}`, "message");
    }
    await visitor.press("Menu", "Leave", "How to play", ...Array(6).fill("Next page"));
    await visitor.sees(visitor.hasFinger ? "Drag your pawn" : "Click a green");
    await visitor.page.keyboard.press("ArrowLeft");
    await visitor.type("\n", "Cursor keys");
  });

  visit(`an opponent is picked from the ladder by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.press("Ladder");
    await visitor.tap([(2 + 3 * 7) * 8 + 12, (17 - 7) * 8 + 20]);
    await visitor.sees("Club level");
    await visitor.press("Weaker", "Play this level");
    await visitor.sees("Casual", "menu");
  });
}

visit("a phone's field takes names and the name of a save", PHONE, async (visitor) => {
  const answer = async (/** @type {string} */ question, /** @type {string} */ text) => {
    await visitor.page.getByRole("textbox", { name: question }).fill(text);
    await visitor.press("OK");
  };
  await visitor.open();
  await visitor.press("New game", "Blue: next", "Names");
  await answer("Red's name:", "Юля");
  await visitor.sees("no letter “Ю”", "notice");
  await answer("Red's name:", "Zoë");
  await answer("Blue's name:", "McKay");
  await visitor.sees(/Zoe.*McKay/, "menu");
  await visitor.press("Names", "Cancel", "Cancel");
  await visitor.sees(/Zoe.*McKay/, "menu");
  await visitor.press("Start play", "Menu", "Save");
  await answer("Save as:", "On the bus");
  await visitor.sees("Saved as on the bus", "message");
  assert.doesNotMatch((await visitor.page.locator("#turn, #tools").allTextContents()).join(), /Return|Space|Esc/);
});

visit("Back closes a sheet, then a menu, then the game, and then leaves", DESKTOP, async (visitor) => {
  const back = async () => {
    await visitor.page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", resolve), history.back())));
    await visitor.settle();
  };
  await visitor.page.goto("about:blank#elsewhere");
  await startForTwo(visitor);
  await visitor.type("e2\n", "Red plays");
  await visitor.pressInPageMenu();
  await back();
  assert.ok(await visitor.page.locator("#sheet").isHidden());
  assert.ok(await visitor.button("Resign").isVisible());
  await back();
  await visitor.press("Review");
  await back();
  await visitor.sees("?:help");
  await back();
  await visitor.sees("Continue", "menu");
  await visitor.page.evaluate(() => history.back());
  await visitor.page.waitForURL("about:blank#elsewhere");
});
