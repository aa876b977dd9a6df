// Two friends, each with a browser of their own, who play by link.
import assert from "node:assert/strict";

import { pixelOf, pointMove } from "./quoridor.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {Visitor} visitor @param {string} button */
async function linkFrom(visitor, button) {
  await visitor.press(button);
  await visitor.sees("The link is copied", "notice");
  return visitor.page.evaluate(() => navigator.clipboard.readText());
}

/** @param {Visitor} visitor @param {string} own @param {string} other */
async function giveNames(visitor, own, other) {
  await visitor.page.getByRole("textbox", { name: "Your name" }).fill(own);
  await visitor.page.getByRole("textbox", { name: "Their name" }).fill(other);
  await visitor.press("Start the game");
}

/** @param {string} moves */
const linkForBob = (moves) => `#id=abc&player=Ann&player=Bob&for=2&moves=${moves}`;

visit("two friends play by link, resign and have a rematch", PHONE, async (ann) => {
  await ann.open();
  await ann.press("Play a friend");
  await giveNames(ann, "Ann", "ann");
  await ann.sees("must differ", "notice");
  await giveNames(ann, "Ann", "Bob & Zoë");
  await pointMove(ann, "e2");
  await ann.type("e8\n");
  await ann.page.keyboard.press("Escape");
  assert.equal(await ann.moves(), "e2", "nobody moves for the friend");
  await ann.closeMenus();

  await ann.withAnotherBrowser(DESKTOP, async (bob) => {
    await bob.open(await linkFrom(ann, "Send link to Bob & Zoe"));
    await bob.sees("Ann played e2. Your move", "message");
    await bob.tap(pixelOf("e2")); // at the bottom of the screen
    assert.equal(await bob.moves(), "e2 e8");

    const tab = await ann.inAnotherTab();
    await tab.open(await linkFrom(bob, "Send link to Ann"));
    await tab.sees("Bob & Zoe played e8. Your move", "message");
    assert.ok(await tab.page.locator("#sheet").isHidden());
    await tab.page.close();
    await ann.sees("played e8", "message"); // the tab that was waiting

    await ann.press("Menu", "Resign", "Yes");
    await bob.open(await linkFrom(ann, "Send the result"));
    await bob.sees("Bob & Zoe wins by resignation", "message");
    await bob.press("Rematch");
    await bob.sees("Your move", "message");
    await bob.tap(pixelOf("e2"));
    await ann.open(await linkFrom(bob, "Send link to Ann"));
    await ann.sees("Bob & Zoe played e2. Your move", "message");
    await ann.page.reload();
    await ann.sees("Bob & Zoe played e2. Your move", "message");
    await ann.pressInPageMenu("Your games");
    await ann.sees(/against Bob & ZoeYour move.*against Bob & ZoeFinished/, "sheet");
  });
});

visit("a friend's link that is old, or contradicts the game, says so", DESKTOP, async (bob) => {
  await bob.open(linkForBob("e2"));
  await bob.type("e8\n", "Blue plays");
  await bob.open(linkForBob("e2,e8,e3"));
  assert.equal(await bob.page.locator("#notice").textContent(), "");
  await bob.open(linkForBob("e2"));
  await bob.sees("from earlier in the game", "notice");
  for (const [moves, reason] of [
    ["e2,d9,e3", "At move 1 it has d9, where your game has e8."],
    ["e2,e8,e3,1-0", "It says that you resigned."],
  ]) {
    await bob.open(linkForBob(moves));
    await bob.sees(`This link contradicts your game with Ann. ${reason}`, "sheet");
    await bob.press("Keep to my game");
    assert.equal(await bob.moves(), "e2 e8 e3");
  }
  await bob.open(linkForBob("e2,e8,e3,e7,e4"));
  await bob.sees("a move of yours that was not made in this browser", "notice");
  await bob.open(linkForBob("d1"));
  await bob.press("Open the link’s game too");
  assert.equal(await bob.moves(), "d1");
  await bob.open(linkForBob("e2,e8,e3,e7,e4"));
  assert.equal(await bob.moves(), "e2 e8 e3 e7 e4");
  assert.ok(await bob.page.locator("#sheet").isHidden());
});

visit("a friend starts in another game, and one's own link keeps one's side", DESKTOP, async (ann) => {
  await ann.open("#game=animal-shogi");
  await ann.press("Play a friend", "Starts: next");
  await giveNames(ann, "Ann", "<b>Bob</b>");
  const link = await linkFrom(ann, "Send link to <b>Bob</b>");
  await ann.open(link);
  await ann.sees("a link that you made for <b>Bob</b>", "sheet");
  await ann.press("Open it as <b>Bob</b>");
  await ann.sees("Your move", "message");
  await ann.type("b2b3\n", "Red plays");
  await ann.open(await linkFrom(ann, "Send link to Ann"));
  await ann.sees("<b>Bob</b> played b2b3. Your move", "message");
  await ann.drag([32, 148], [80, 108]); // from the bottom left
  assert.equal(await ann.moves(), "b2b3 c4b3");
});

visit("no move or player of a friend's game can be changed", DESKTOP, async (bob) => {
  await bob.open(linkForBob("e2,e8,e3"));
  await bob.type("u", "Move: u");
  await bob.page.keyboard.press("Escape");
  await bob.type("r", "Replay");
  await bob.type("fpq", "Blue to move");
  assert.equal(await bob.moves(), "e2 e8 e3");
  await bob.press("Menu");
  await bob.sees("Resign", "menu");
  assert.doesNotMatch(await bob.page.locator("#menu").innerText(), /Players|Undo|Redo/);
});
