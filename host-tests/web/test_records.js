// Games that are kept, saved, downloaded, opened and linked to.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { startForTwo } from "./quoridor.js";
import { DESKTOP, PAGE, corridor, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {Visitor} visitor @param {import("playwright-core").Locator} [control] */
async function download(visitor, control = visitor.page.locator("#download")) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path());
}

/** The game on show, as the PC reads its download. @param {Visitor} visitor */
async function movesOf(visitor, game = "quoridor") {
  return corridor(["--game", game, "check"], (await download(visitor)).toString()).split("\n")[0];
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

visit("a reload brings back the game, its undone moves and the saves", DESKTOP, async (visitor) => {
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

visit("a game counts on the ladder across a reload, and the ladder is remembered", DESKTOP, async (visitor) => {
  await visitor.open();
  await visitor.type("nlse2\n", "Blue plays");
  await visitor.page.reload();
  await visitor.sees("M:menu");
  await visitor.type("xy", "X:rematch");
  await visitor.type("q", "More games");
  await visitor.page.reload();
  await visitor.choose("Ladder");
  await visitor.sees(/Casual +0\D+1\b/);
});

visit("a game that this version of the page kept comes back", DESKTOP, async (visitor) => {
  await visitor.open();
  const kept = readFileSync("host-tests/web/kept-game-1.json", "utf8");
  await visitor.page.evaluate((text) => localStorage.setItem("corridor/game", text), kept);
  await visitor.page.reload();
  await visitor.sees("B3");
  assert.equal(await movesOf(visitor, "line"), "B3 A1");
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
  assert.match(corridor(["--game", "line", "check"], (await download(visitor)).toString()), /X\.\.\/\.O\.\/\.\.\.$/);
});

visit("a bad link or file is refused in plain text, and loses nothing", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\n", "Red plays");
  for (const [hash, reason] of [
    ["#e2,e8,e5", "Move 3"],
    ["#z9,e8", "Move 1"],
    ["#game=<b>chess</b>", "no game called “<b>chess</b>”"],
    ["#%E0%A4%A", "That link was not opened"],
    ["#move=e2", "“move” is not"],
  ]) {
    await follow(visitor, hash);
    await visitor.sees(reason, "notice");
    assert.equal(await visitor.page.locator("#notice *").count(), 0);
    await visitor.page.keyboard.press("Shift");
  }
  const damaged = (await download(visitor)).toString().replace("E2", "D1");
  for (const [bytes, reason] of /** @type {[Buffer, string][]} */ ([
    [Buffer.from(damaged), "damaged"],
    [Buffer.from(""), "empty"],
    [readFileSync("docs/images/game.png"), "not a game"],
  ])) {
    await openFile(visitor, bytes);
    await visitor.sees(reason, "notice");
  }
  assert.equal(await movesOf(visitor), "e2");
});

visit("a record is opened or pasted, in whichever game it names", DESKTOP, async (visitor) => {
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
    const bytes = await download(visitor, visitor.page.locator(`#${kind}[href]`));
    assert.ok(bytes.equals(readFileSync(`build/corridor.${kind}`)));
  }
});
