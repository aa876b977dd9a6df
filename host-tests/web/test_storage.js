// What the browser keeps: each game, saves and progress; what earlier pages left; and backups.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { startForTwo } from "./quoridor.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {string} name */
const sample = (name) => readFileSync(`host-tests/web/samples/${name}.json`, "utf8");

/** @param {Visitor} visitor @returns {Promise<Record<string, string>>} */
const storageOf = (visitor) => visitor.page.evaluate(() => ({ ...localStorage }));

/** The moves of each game in the library, in order. @param {Visitor} visitor */
async function gamesOf(visitor) {
  await visitor.settle();
  const games = Object.entries(await storageOf(visitor)).filter(([key]) => key.startsWith("corridor/games/"));
  return games.map(([, json]) => JSON.parse(json).moves?.join(" ") ?? "puzzle").sort();
}

/** As a new visit to a browser that holds these. @param {Visitor} visitor @param {Record<string, string>} items */
async function reloadWith(visitor, items) {
  await visitor.page.evaluate((stored) => {
    sessionStorage.clear();
    Object.assign(localStorage, stored);
  }, items);
  await visitor.page.reload();
}

visit("a reload brings back the game, its undone moves, its people and the saves", PHONE, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\ne8\nsmine\n", "Saved as mine");
  await visitor.type("c3h\ne7\nu", "Taken back");
  await visitor.page.reload();
  await visitor.sees("c3h");
  assert.equal(await visitor.moves(), "e2 e8 c3h");
  await visitor.type("y", "Played again");
  assert.equal(await visitor.moves(), "e2 e8 c3h e7");
  await visitor.type("n", /< Person[^]*< Person/);
  await visitor.press("Start play", "Menu", "Load", "mine");
  await visitor.sees("Loaded mine");
  assert.equal(await visitor.moves(), "e2 e8");
  await visitor.type("q", "More games");
  await visitor.page.reload();
  await visitor.sees("More games");
});

visit("a game counts on the ladder across a reload, and two tabs add up their results", PHONE, async (visitor) => {
  await visitor.open();
  const other = await visitor.inAnotherTab();
  await other.open();
  await other.type("nsxy", "by resignation");
  await other.page.close();
  await visitor.type("nse2\n", "Blue plays");
  await visitor.page.reload();
  await visitor.sees("M:menu");
  await visitor.type("xy", "by resignation");
  await visitor.type("qd", "You won 0, lost 2");
});

visit("a link or a puzzle in one tab leaves another's game, and all are listed", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\ne8\n", "Blue plays");
  const other = await visitor.inAnotherTab();
  await other.open("#d1,d9");
  await other.open("#d1,d9");
  await other.type("qz\n\n", "T:hint");
  assert.deepEqual(await gamesOf(other), ["d1 d9", "e2 e8", "puzzle"]);
  await other.page.close();
  await visitor.page.reload();
  await visitor.sees(/e2 +e8/);
  await visitor.type("e3\n", "Red plays e3");

  await visitor.open("#game=line");
  await visitor.sees(/^LineNNew game/, "menu");
  await reloadWith(visitor, {});
  await visitor.sees("ContinueQuoridor for Red and Blue", "menu");
  await visitor.type("\n", /e2 +e8/);
  await visitor.pressInPageMenu("Your games", "Delete one", /^Quoridor puzzle/, "Delete it", "Done", /^Quoridor against Club/);
  await visitor.sees(/d1 +d9/);
  assert.deepEqual(await gamesOf(visitor), ["d1 d9", "e2 e8 e3"]);
});

visit("a tab follows its game in another, from a replay and across a reload", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\nr", "Replay");
  const other = await visitor.inAnotherTab();
  await other.open();
  await other.press(/^Continue/);
  await other.sees("Blue to move");
  await other.type("d9\n", "Blue plays");
  await other.page.close();
  await visitor.type("q", /e2 +d9/);
  const earlier = await visitor.page.evaluate(() => ({ ...sessionStorage }));
  await visitor.type("e3\n", "Red plays");
  await visitor.page.evaluate((items) => Object.assign(sessionStorage, items), earlier);
  await visitor.page.reload();
  await visitor.sees(/2\. +e3/);
  assert.deepEqual(await gamesOf(visitor), ["e2 d9 e3"]);
});

visit("a game that two tabs play on at once is kept both ways", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  await visitor.type("e2\n", "Red plays");
  const before = await storageOf(visitor);
  await visitor.type("d9\n", "Blue plays");
  await visitor.settle();
  // A tab is not told of its own writes, so this one stands for another tab's, unseen as yet.
  await visitor.page.evaluate((items) => Object.assign(localStorage, items), before);
  await visitor.type("e3\n", "Red plays");
  assert.deepEqual(await gamesOf(visitor), ["e2", "e2 d9 e3"]);
});

visit("a name may end in a backslash", DESKTOP, async (visitor) => {
  await visitor.open("#id=abc&player=Ann&player=Bob%5C&for=1&moves=e2,e8");
  await visitor.sees("Bob\\ played e8", "message");
  await visitor.page.reload();
  await visitor.sees("Bob\\ played e8", "message");
});

visit("a later backup takes the place of the game that it goes on from", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  const backups = [];
  for (const move of ["e2", "e8"]) {
    await visitor.type(`${move}\n`, `plays ${move}`);
    backups.push(await visitor.download("Back up or restore", "Download everything"));
    await visitor.closeMenus();
  }
  const [first, second] = backups;
  await visitor.withAnotherBrowser(DESKTOP, async (elsewhere) => {
    await elsewhere.open();
    for (const [backup, moves] of [[first, "e2"], [second, "e2 e8"], [first, "e2 e8"]]) {
      await elsewhere.openFile(backup);
      await elsewhere.sees("backup", "notice");
      assert.deepEqual(await gamesOf(elsewhere), [moves]);
    }
  });
});

for (const [game, key] of [["corridor", "z"], ["shogi", "p"]]) {
  visit(`a reload brings back the puzzle, in ${game}`, PHONE, async (visitor) => {
    await visitor.open(`#game=${game}`);
    await visitor.type(key, "You have solved");
    for (const step of ["ArrowDown", "Enter", "n", "n"]) await visitor.page.keyboard.press(step);
    await visitor.sees("T:hint");
    await visitor.settle();
    const screen = await visitor.screen();
    await visitor.page.reload();
    await visitor.sees("M:menu");
    assert.equal(await visitor.screen(), screen);
    await visitor.type("p");
    assert.notEqual(await visitor.screen(), screen);
    await visitor.type("qq", "More games");
    assert.deepEqual(await gamesOf(visitor), []);
  });
}

visit("all that a page of version 1 stored is taken over", DESKTOP, async (visitor) => {
  const stored = JSON.parse(sample("storage-1"));
  await visitor.open();
  await reloadWith(visitor, stored);
  await visitor.sees(/Ann[^]*Casual/);
  const [moves] = await gamesOf(visitor);
  assert.match(moves, /^e2 \w+ c3h \w+$/);
  const now = await storageOf(visitor);
  assert.equal(now["corridor/game"], undefined);
  for (const key of ["corridor/mute", "corridor/file/mine"]) assert.equal(now[key], stored[key]);
  await visitor.type("xy", "by resignation"); // it still counts
  await visitor.type("qd");
  while (!(await visitor.screen()).includes("Casual")) await visitor.press("Stronger");
  await visitor.sees("You won 0, lost 2");
  await visitor.press("Back", "Puzzles");
  await visitor.sees("You have solved 1 of", "message");

  await reloadWith(visitor, { "corridor/game": sample("kept-game-1") });
  await visitor.sees("B3");
  await reloadWith(visitor, { "corridor/game": sample("kept-puzzle-1") });
  await visitor.sees("T:hint");
  assert.deepEqual((await gamesOf(visitor)).filter((game) => game !== `${moves} 0-1`), ["b3 a1", "puzzle"]);
  const unreadable = JSON.stringify({ version: 1, name: "shogi", puzzle: "9/9" });
  await reloadWith(visitor, { "corridor/game": unreadable });
  await visitor.sees("not in this book", "notice");
  assert.ok(Object.values(await storageOf(visitor)).includes(unreadable));
});

visit("the links that a page of version 1 made keep their meaning", DESKTOP, async (visitor) => {
  for (const { link, moves, screen } of JSON.parse(sample("links-1"))) {
    await visitor.open(link);
    assert.equal(await visitor.moves(), moves);
    await visitor.sees(new RegExp(screen));
  }
});

visit("a backup is restored beside what is there, and twice is the same as once", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.type("nsxy", "by resignation");
  await visitor.type("n2sd1\nsmine\n", "Saved as mine");
  await visitor.openFile(sample("backup-1"));
  await visitor.sees("The backup is restored", "notice");
  const restored = await storageOf(visitor);
  assert.match(restored["corridor/file/mine"], /D1/);
  assert.match(restored["corridor/file/mine-2"], /E2/);
  assert.match(restored["corridor/file/corridor.you"], /LOSSES 1 1\b/);
  await visitor.openFile(sample("backup-1"));
  await visitor.sees("nothing new", "notice");
  assert.deepEqual(await storageOf(visitor), restored);

  for (const [text, reason] of [
    [sample("backup-1").slice(0, 300), "cut short"],
    [sample("backup-1").replace('"version": 1', '"version": 2'), "newer page"],
    [sample("backup-1").replace(/LOSSES 0 1/, "LOSSES 0 9"), "could not be read: corridor.you"],
  ]) {
    await visitor.openFile(text);
    await visitor.sees(reason, "notice");
  }
  assert.deepEqual(await storageOf(visitor), restored);

  const backup = await visitor.download("Back up or restore", "Download everything");
  await visitor.withAnotherBrowser(DESKTOP, async (elsewhere) => {
    await elsewhere.open();
    await elsewhere.openFile(backup);
    await elsewhere.sees("The backup is restored", "notice");
    assert.deepEqual(await storageOf(elsewhere), restored);
    await elsewhere.press("Your games", /^Quoridor against Bob/);
    await elsewhere.sees("Send link to Bob", "turn");
    await elsewhere.type("qz", "You have solved 1 of");
  });
});

visit("the browser is asked to keep the storage once there is a game in it", DESKTOP, async (visitor) => {
  await visitor.page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.title = "Asked"));
  });
  await startForTwo(visitor);
  assert.notEqual(await visitor.page.title(), "Asked");
  await visitor.type("e2\n", "Red plays");
  assert.equal(await visitor.page.title(), "Asked");
  await visitor.pressInPageMenu("Back up or restore");
  await visitor.sees("promised to keep", "sheet");
});

visit("full storage is reported, the earlier save is whole, and no game goes unasked", DESKTOP, async (visitor) => {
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
  await visitor.open("#d1");
  await visitor.sees("Your game is not saved", "sheet");
  await visitor.press("Stay here");
  assert.equal(await visitor.moves(), "e2 e8 e3 e7 e4 e6");
  await visitor.type("l", "Discard");
  await visitor.press("Yes", "mine");
  await visitor.sees("Loaded mine");
  assert.equal(await visitor.moves(), "e2");
});

visit("with storage forbidden the game plays on, and says so", DESKTOP, async (visitor) => {
  await visitor.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await startForTwo(visitor);
  await visitor.type("e2\nsmine\n", "write-protected");
  await visitor.sees("no storage", "notice");
  assert.match((await visitor.download("Download this game")).toString(), /1\. E2/);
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
  await visitor.open("#game=line");
  await visitor.sees("Choose board");
  await visitor.open("#game=corridor");
  await visitor.sees("Progress is not being saved");
  await visitor.type("\nd", "You won 0, lost 1");
});
