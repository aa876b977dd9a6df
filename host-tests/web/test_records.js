// Games that are kept, saved, downloaded, opened and linked to.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { startForTwo } from "./quoridor.js";
import { DESKTOP, PAGE, PHONE, corridor, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** The game on show, as the PC reads its download. @param {Visitor} visitor */
async function movesOf(visitor, game = "quoridor") {
  return corridor(["--game", game, "check"], (await visitor.download()).toString()).split("\n")[0];
}

/** @param {Visitor} visitor @param {Buffer} buffer */
async function openFile(visitor, buffer) {
  await visitor.press("Open a game");
  await visitor.page.locator("#opener-file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

/** @param {Visitor} visitor @param {string} hash */
function follow(visitor, hash) {
  return visitor.page.evaluate((text) => (location.hash = text), hash);
}

visit("a reload brings back the game, its undone moves and the saves", PHONE, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\ne8\nsmine\n", "Saved as mine");
  await visitor.type("c3h\ne7\nu", "Taken back");
  await visitor.page.reload();
  await visitor.sees("c3h");
  assert.equal(await movesOf(visitor), "e2 e8 c3h");
  await visitor.type("y", "Played again");
  assert.equal(await movesOf(visitor), "e2 e8 c3h e7");
  await visitor.type("l", "Discard");
  await visitor.type("y");
  await visitor.choose("mine");
  await visitor.sees("Loaded mine");
  assert.equal(await movesOf(visitor), "e2 e8");
  await visitor.type("q", "More games");
  await visitor.page.reload();
  await visitor.sees("More games");
});

visit("a game counts on the ladder across a reload, and the ladder is remembered", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.type("nse2\n", "Blue plays");
  await visitor.page.reload();
  await visitor.sees("M:menu");
  await visitor.type("xy", "X:rematch");
  await visitor.type("q", "More games");
  await visitor.page.reload();
  await visitor.choose("Ladder");
  await visitor.sees("You won 0, lost 1");
});

visit("a game or puzzle that this version of the page kept comes back", DESKTOP, async (visitor) => {
  const reloadWith = async (/** @type {string} */ kept) => {
    await visitor.page.evaluate((text) => localStorage.setItem("corridor/game", text), kept);
    await visitor.page.reload();
  };
  await visitor.open();
  await reloadWith(readFileSync("host-tests/web/kept-game-1.json", "utf8"));
  await visitor.sees("B3");
  assert.equal(await movesOf(visitor, "line"), "B3 A1");
  await reloadWith(readFileSync("host-tests/web/kept-puzzle-1.json", "utf8"));
  await visitor.sees("T:hint");
  await reloadWith(JSON.stringify({ version: 1, name: "shogi", puzzle: "9/9" }));
  await visitor.sees("not in this book", "notice");
  await visitor.sees("More games");
});

visit("a link opens its game, and asks before another is lost", DESKTOP, async (visitor) => {
  await visitor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open("#e2,e8,e3h");
  assert.equal(await movesOf(visitor), "e2 e8 e3h");
  assert.equal(visitor.page.url(), PAGE);
  await visitor.type("e7\n", /Red plays/);
  const mine = await movesOf(visitor);

  await visitor.page.goto("about:blank");
  const asked = visitor.page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await visitor.open("#d1");
  await asked;
  assert.equal(await movesOf(visitor), mine);

  visitor.page.once("dialog", (dialog) => dialog.accept());
  await follow(visitor, "#game=line&position=.../.../...&moves=b2,a1");
  await visitor.sees("Fill a line");
  await visitor.press("Copy a link to it");
  await visitor.sees("copied", "notice");
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  await follow(visitor, "#d1");
  await visitor.sees("d1");
  await visitor.page.goto(link);
  await visitor.sees("Fill a line");
  assert.match(corridor(["--game", "line", "check"], (await visitor.download()).toString()), /X\.\.\/\.O\.\/\.\.\.$/);
});

visit("a bad link or file is refused in plain text, and loses nothing", PHONE, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\n", "Red plays");
  for (const [hash, reason] of [
    ["#e2,e8,e5", "move 3"],
    ["#z9,e8", "move 1"],
    ["#game=<b>chess</b>", "no game called “<b>chess</b>”"],
    ["#%E0%A4%A", "That link was not opened"],
    ["#move=e2", "“move” is not"],
  ]) {
    await follow(visitor, hash);
    await visitor.sees(reason, "notice");
    assert.equal(await visitor.page.locator("#notice *").count(), 0);
    await visitor.page.keyboard.press("Shift");
  }
  const damaged = (await visitor.download()).toString().replace("E2", "D1");
  for (const [bytes, reason] of /** @type {[Buffer, string][]} */ ([
    [Buffer.from(damaged), "damaged"],
    [Buffer.from(""), "empty"],
    [readFileSync("docs/images/game.png"), "Not a text file"],
  ])) {
    await openFile(visitor, bytes);
    await visitor.sees(reason, "notice");
  }
  assert.equal(await movesOf(visitor), "e2");
});

visit("a record is opened or pasted, in whichever game it names", PHONE, async (visitor) => {
  const save = readFileSync("host-tests/cases/saves/format-1.txt");
  await visitor.open("#game=line");
  await openFile(visitor, save);
  await visitor.sees("Blue");
  assert.equal(await movesOf(visitor), corridor(["check"], save.toString()).split("\n")[0]);
  await openFile(visitor, Buffer.from("\ufeffCafé game\r\n1.\u00a0d1 d9\r\n", "utf16le"));
  await visitor.sees(/d1 +d9/);
  await visitor.press("Open a game");
  await visitor.page.locator("#opener-text").fill('[Game "Animal Shogi"] 1. b2b3 c4b3');
  await visitor.press("Open");
  await visitor.sees("c4b3");
  await visitor.type("c1c2\n", "Blue plays");
});

visit("a file or text is dropped on the page, or pasted with Ctrl-V", DESKTOP, async (visitor) => {
  const { page } = visitor;
  const save = resolve("host-tests/cases/saves/format-1.txt");
  const browser = await page.context().newCDPSession(page);
  const drop = async (/** @type {string[]} */ files, text = "") => {
    const data = { files, items: text ? [{ mimeType: "text/plain", data: text }] : [], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  };
  const paste = async (/** @type {string} */ text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("Control+v");
  };
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open();
  await drop([save]);
  await visitor.sees("Blue");
  assert.equal(await movesOf(visitor), corridor(["check"], readFileSync(save, "utf8")).split("\n")[0]);
  await drop([], "1. f1 f9");
  await visitor.sees(/f1 +f9/);
  await paste("1. d1 d9\r\n");
  await visitor.sees(/d1 +d9/);

  await drop([save, resolve("README.md")]);
  await visitor.sees("one at a time", "notice");
  await paste("1. e2 e5");
  await visitor.sees("That text was not opened. Line 1: move 2", "notice");
  await visitor.press("Open a game");
  await page.locator("#opener-text").focus();
  await paste("e2 e8");
  assert.equal(await page.locator("#opener-text").inputValue(), "e2 e8");
  await visitor.press("Cancel");
  assert.equal(await movesOf(visitor), "d1 d9");
});

for (const [game, key] of [["corridor", "z"], ["shogi", "p"]]) {
  visit(`a reload brings back the puzzle, in ${game}`, PHONE, async (visitor) => {
    await visitor.open(`#game=${game}`);
    await visitor.type(key, "You have solved");
    for (const step of ["ArrowDown", "Enter", "n", "n"]) await visitor.page.keyboard.press(step);
    await visitor.settle();
    const screen = await visitor.screen();
    assert.match(screen, /T:hint/);
    await visitor.page.reload();
    await visitor.sees("M:menu");
    assert.equal(await visitor.screen(), screen);
    await visitor.type("p");
    assert.notEqual(await visitor.screen(), screen);
    await visitor.type("n");
    assert.equal(await visitor.screen(), screen);
    await visitor.type("qq", "More games");
    await visitor.page.reload();
    await visitor.sees("More games");
  });
}

visit("full storage is reported, and the earlier save is whole", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\nsmine\n", "Saved as mine");
  await visitor.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size; ) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
        ++key;
      } catch {
        size >>= 1;
      }
    }
  });
  await visitor.type("e8\ne3\ne7\ne4\ne6\ns\ny", "The disk is full");
  await visitor.sees("storage is full", "notice");
  assert.equal(await movesOf(visitor), "e2 e8 e3 e7 e4 e6");
  await visitor.type("ly");
  await visitor.choose("mine");
  await visitor.sees("Loaded mine");
  assert.equal(await movesOf(visitor), "e2");
});

visit("with storage forbidden the game plays on, and says so", DESKTOP, async (visitor) => {
  await visitor.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await startForTwo(visitor);
  await visitor.type("e2\nsmine\n", "write-protected");
  await visitor.sees("no storage", "notice");
  assert.equal(await movesOf(visitor), "e2");
});

visit("the disk and the cartridge are the ones that were built", DESKTOP, async (visitor) => {
  await visitor.open();
  for (const kind of ["d64", "crt"]) {
    const bytes = await visitor.download(`#${kind}[href]`);
    assert.ok(bytes.equals(readFileSync(`build/corridor.${kind}`)));
  }
});

visit("a replay leaves the download, the link and a reload whole", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\ne8\ne3\nr", "Replay");
  await visitor.type("f", "T:auto");
  assert.equal(await movesOf(visitor), "e2 e8 e3");
  await visitor.page.reload();
  await visitor.sees("Blue to move");
  assert.equal(await movesOf(visitor), "e2 e8 e3");
});

visit("a record is read as the PC reads it, and a pasted link is followed", DESKTOP, async (visitor) => {
  await visitor.open();
  const records = {
    "Blue,Red\nc6h,e3h": "e3h c6h",
    "Red,Blue,Notes\nd1,e8,a1h": "d1 e8",
    "e2,e8,he3,vc6": "e2 e8 e3h c6v",
    "https://example.org/corridor/#f1,f9": "f1 f9",
  };
  for (const [text, moves] of Object.entries(records)) {
    await openFile(visitor, Buffer.from(text));
    await visitor.sees(moves.split(" ")[0]);
    assert.equal(await movesOf(visitor), moves);
  }
  await openFile(visitor, Buffer.from("1. e2 e8 0–1"));
  await visitor.sees("Blue wins by resignation");
});

visit("two tabs add up their results", DESKTOP, async (visitor) => {
  await visitor.open();
  const other = await visitor.page.context().newPage();
  await other.goto(PAGE);
  await other.getByText("More games").first().waitFor({ state: "attached" });
  await other.keyboard.type("nsxy");
  await other.getByText("by resignation").first().waitFor({ state: "attached" });
  await other.close();
  await visitor.type("nsxy", "by resignation");
  await visitor.type("qd", "You won 0, lost 2");
});

visit("with no room in the storage, the ladder outlasts a visit to another game", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visitor.type("nsxy", "Progress is not being saved");
  await visitor.type("\nq", "More games");
  await follow(visitor, "game=line");
  await visitor.sees("Choose board");
  await follow(visitor, "game=corridor");
  await visitor.sees("Progress is not being saved");
  await visitor.type("\nd", "You won 0, lost 1");
});
