// Games that are saved, downloaded, opened and linked to.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { PAGE, corridor } from "./corridor.js";
import { startForTwo } from "./quoridor.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const SAVE = "host-tests/cases/saves/format-1.txt";

/** The game on show, as the PC reads its download. @param {Visitor} visitor */
async function checkDownload(visitor, game = "quoridor") {
  return corridor(["--game", game, "check"], (await visitor.download("Download this game")).toString());
}

/** @param {Visitor} visitor @param {string} text */
async function paste(visitor, text) {
  await visitor.pressInPageMenu("Open a game");
  await visitor.page.getByRole("textbox").fill(text);
  await visitor.press("Open what is pasted");
}

visit("a link opens its game, and the page makes one", DESKTOP, async (visitor) => {
  await visitor.open("#e2,e8,e3h");
  assert.match(await checkDownload(visitor), /^e2 e8 e3h\n/);
  assert.equal(visitor.page.url(), PAGE);
  await visitor.open("#game=Line&position=.../.../...&moves=b2,a1");
  await visitor.pressInPageMenu("Copy a link to this game");
  await visitor.sees("copied", "notice");
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  await visitor.open("#game=quoridor");
  await visitor.sees("Mirko Marchesi, published");
  await visitor.open(link);
  assert.match(await checkDownload(visitor, "line"), /X\.\.\/\.O\.\/\.\.\.$/);
});

visit("whoever opens a resigned game has the winner's seat", DESKTOP, async (visitor) => {
  for (const [result, winner] of [["0-1", "Blue"], ["1-0", "Red"]]) {
    await visitor.open(`#e2,e8,${result}`);
    await visitor.sees(`${winner} wins by resignation`, "message");
    await visitor.sees(new RegExp(`${winner}.*\\n.*Person`));
  }
});

visit("a bad link or file is refused in plain text, and loses nothing", PHONE, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\n", "Red plays");
  for (const [hash, reason] of [
    ["#e2,e8,e5", "opened. Move 3"],
    ["#z9,e8", "opened. Move 1"],
    ["#game=<b>chess</b>", "no game called “<b>chess</b>”"],
    ["#%E0%A4%A", "That link was not opened"],
    ["#move=e2", "“move” is not"],
    ["#id=a1&player=Ann&player=B", "Part of it is missing"],
    ["#id=a1&player=Ann&player=<img src=x onerror=1>&for=2&moves=e2", "“<img src=x onerror=1>” is not a name"],
    ["#game=shogi&id=a1&player=Ann&player=Bob&for=2&moves=", "not played by link"],
    ["#game=four&id=a1&player=Ann&player=Bob&for=2&moves=e2", "not played by link"],
  ]) {
    await visitor.open(hash);
    await visitor.sees(reason, "notice");
    assert.equal(await visitor.page.locator("#notice *").count(), 0);
    await visitor.page.keyboard.press("Shift");
  }
  for (const [bytes, reason] of /** @type {[Buffer | string, string][]} */ ([
    [readFileSync(SAVE, "utf8").replace("E7", "D8"), "damaged"],
    ["", "empty"],
    [readFileSync("docs/images/game.png"), "Not a text file"],
  ])) {
    await visitor.openFile(bytes);
    await visitor.sees(reason, "notice");
  }
  assert.equal(await visitor.moves(), "e2");
});

visit("a record is opened or pasted, in whichever game it names", PHONE, async (visitor) => {
  const save = readFileSync(SAVE, "utf8");
  await visitor.open("#game=line");
  await visitor.openFile(save);
  await visitor.sees("Blue");
  assert.equal(await checkDownload(visitor), corridor(["check"], save));
  await visitor.openFile(Buffer.from("\ufeffCafé game\r\n1.\u00a0d1 d9\r\n", "utf16le"));
  await visitor.sees(/d1 +d9/);
  await paste(visitor, '[Game "Animal Shogi"] 1. b2b3 c4b3');
  await visitor.sees("c4b3");
  await visitor.type("c1c2\n", "Blue plays");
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
    await visitor.openFile(text);
    await visitor.sees(new RegExp(moves.split(" ").slice(0, 2).join(" +")));
    assert.equal(await visitor.moves(), moves);
  }
  await visitor.openFile("1. e2 e8 0–1");
  await visitor.sees("Blue wins by resignation");
});

visit("a file or text is dropped on the page, or pasted with Ctrl-V", DESKTOP, async (visitor) => {
  const { page } = visitor;
  const browser = await page.context().newCDPSession(page);
  const drop = async (/** @type {string[]} */ files, text = "") => {
    const data = { files: files.map((file) => resolve(file)), items: text ? [{ mimeType: "text/plain", data: text }] : [], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  };
  const pasteByKey = async (/** @type {string} */ text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("Control+v");
  };
  await visitor.open();
  await drop([SAVE]);
  await visitor.sees("Blue");
  assert.equal(await visitor.moves(), "e7 e3 e6 d5h f6 0-1");
  await drop([], "1. f1 f9");
  await visitor.sees(/f1 +f9/);
  await pasteByKey("1. d1 d9\r\n");
  await visitor.sees(/d1 +d9/);

  await drop([SAVE, "README.md"]);
  await visitor.sees("one at a time", "notice");
  await pasteByKey("1. e2 e5");
  await visitor.sees("That text was not opened. Line 1: move 2", "notice");
  await visitor.pressInPageMenu("Open a game");
  await page.getByRole("textbox").focus();
  await pasteByKey("e2 e8");
  assert.equal(await page.getByRole("textbox").inputValue(), "e2 e8");
  assert.equal(await visitor.moves(), "d1 d9");
});

visit("a shogi problem opens from KIF, Shift-JIS, CSA and SFEN, and outlasts a reload", PHONE, async (visitor) => {
  const kif = readFileSync("host-tests/cases/shogi/gift.kifu", "utf8");
  const shiftJis = execFileSync("iconv", ["-f", "UTF-8", "-t", "CP932"], { input: kif.replace("UTF-8", "Shift_JIS") });
  await visitor.open();
  await visitor.openFile(kif.replace("１三飛", "１三角"));
  await visitor.sees("not opened. Move 3, １三角打: no such piece in hand", "notice");
  for (const file of [kif, shiftJis, readFileSync("host-tests/cases/shogi/gift.csa")]) {
    await visitor.openFile(file);
    await visitor.sees("No. 1. Mate in 3");
    await visitor.type("*p1b\n", "play on");
    await visitor.type("*r1e\n", "Solved");
  }
  await paste(visitor, "7g1/6Bnk/7N1/7P1/9/9/9/9/9 b SNP 1");
  await visitor.sees("Mate 11");
  await visitor.page.reload();
  await visitor.sees("Mate 11");
});

visit("a replay leaves the download and a reload whole", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\ne8\ne3\nr", "Replay");
  await visitor.type("f", "move 0");
  assert.equal(await visitor.moves(), "e2 e8 e3");
  await visitor.page.reload();
  await visitor.sees("Blue to move");
  assert.match(await checkDownload(visitor), /^e2 e8 e3\n/);
});
