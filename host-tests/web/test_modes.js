// All that is not a game, entered, used and left with only a mouse or only a finger.
import assert from "node:assert/strict";

import { pixelOf, pointMove } from "./quoridor.js";
import { PHONE, POINTERS, visit } from "./visitor.js";

/** From the first letter of a menu's item, the cells of the arrows beside its value. */
const LEFT_ARROW = [-2, 1];
const RIGHT_ARROW = [11, 1];

for (const [name, device] of POINTERS) {
  visit(`a position is set up by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.command("Set up");
    for (const move of ["c3h", "f6v", "c3h", "e9", "b7", "e1", "h2"]) await pointMove(visitor, move);
    await visitor.photograph(`${name}-set-up`);
    await visitor.command("Menu", "M:menu");
    for (const arrow of [LEFT_ARROW, LEFT_ARROW, RIGHT_ARROW]) await visitor.choose("Blue's walls", ...arrow);
    await visitor.command("Play this");
    await visitor.command("Start play");
    const save = (await visitor.download()).toString();
    assert.match(save, /" \/ F6 \/ H2 B7 \/ 9 9 \/ 1"/);

    await visitor.command("Menu", "M:menu");
    await visitor.command("Set up");
    await pointMove(visitor, "a4");
    await visitor.command("Menu", "M:menu");
    await visitor.command("Cancel");
    await visitor.sees("?:help");
    assert.equal((await visitor.download()).toString(), save);
  });

  visit(`a shogi problem is set up and solved by ${name}`, device, async (visitor) => {
    await visitor.open("#game=shogi");
    await visitor.command("Set up");
    for (const [y, piece] of /** @type {const} */ ([[24, "King"], [56, "Pawn"]])) {
      await visitor.tap(76, y); // on the fifth file
      await visitor.command(piece);
    }
    await visitor.tap(176, 56); // a gold for the hand
    await visitor.photograph(`${name}-shogi-set-up`);
    await visitor.command("Solve", "V:solve");
    await visitor.sees("Mate in 1, from G*5b", "message");
    await visitor.command("Next move", "Return:next");
    await visitor.sees(": mate", "message");
    await visitor.command("Back", "Stop:back");
    await visitor.command("Back", "Q:back");
    await visitor.sees("More games");
  });

  visit(`a game is replayed by ${name}`, device, async (visitor) => {
    await visitor.open("#e2,e8,e3,e7");
    await visitor.command("Menu", "M:menu");
    await visitor.command("Replay");
    for (const [button, words, move] of /** @type {const} */ ([
      ["← Step", "Left/", "Red e3"], ["← Step", "Left/", "Blue e8"], ["→ Step", "right:", "Red e3"], ["Auto", "T:auto", "Blue e7"],
    ])) {
      await visitor.command(button, words);
      await visitor.sees(move, "message");
    }
    await visitor.command("More", "M:more");
    await visitor.command("First move");
    await visitor.sees("move 0 of 2", "message");
    await visitor.command("Leave", "Q:leave");
    await pointMove(visitor, "e4");
    await visitor.sees(/3\. +e4/);
  });

  visit(`the options are changed by ${name}, and the turned board is pointed at`, device, async (visitor) => {
    await visitor.open();
    await visitor.command("Options");
    await visitor.command("Red's walls: 10", "Red's walls");
    await visitor.command("You start at: The bottom", "The bottom");
    await visitor.sees("The top");
    await visitor.command("Done");
    await visitor.command("New game");
    await visitor.command("Start play");
    await visitor.tap(...pixelOf("e8"));
    await visitor.sees(/1\. +e2/);
    assert.match((await visitor.download()).toString(), /E1 E9 \/ 9 10 /);
  });

  visit(`the first game is played and left by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.command("First game");
    await pointMove(visitor, "e2");
    await visitor.tap(...pixelOf("a5")); // while Blue has yet to reply, this must not pass for Return
    await visitor.sees("Step again");
    await visitor.settle();
    assert.doesNotMatch(await visitor.screen(), /Red plays e3/);
    for (const [move, reply] of [["e3", "e7"], ["e4", "e6"], ["e3h", "e5"], ["e6", "e6h"]]) {
      await pointMove(visitor, move);
      await visitor.sees(`Blue plays ${reply}`, "message");
    }
    await visitor.choose("keys:aim"); // which names no one key
    await visitor.sees("Blue plays e6h", "message");
    await visitor.photograph(`${name}-first-game`);
    await visitor.command("Menu", "M:menu");
    await visitor.command("Leave");
    await visitor.sees("More games");
  });

  visit(`a name is asked for, and the question is left by ${name}`, device, async (visitor) => {
    await visitor.open();
    await visitor.command("New game");
    await visitor.command("Names");
    await (visitor.hasFinger ? visitor.page.getByRole("textbox", { name: "Type here" }).fill("Zoës") : visitor.type("zoes"));
    await visitor.command("Erase", "Del:erase");
    await visitor.choose("Return:OK");
    await visitor.sees("< Zoe ");
    await visitor.command("Names");
    await visitor.command("Erase", "Del:erase");
    await visitor.command("Cancel", "Stop/");
    await visitor.sees("Stop:back");
    await visitor.sees("< Zoe ");
  });
}

visit("a phone's field follows its keyboard's corrections, and is empty for the next name", PHONE, async (visitor) => {
  const field = visitor.page.getByRole("textbox", { name: "Type here" });
  await visitor.open();
  await visitor.type("n2n");
  for (const text of ["Teh", "", "Theo"]) {
    await field.fill(text);
    await visitor.sees(`Red's name: ${text}_`, "message");
  }
  await field.press("Enter");
  await visitor.sees("Blue's name: _", "message");
  assert.equal(await field.inputValue(), "");
});
