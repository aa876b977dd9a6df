import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { PAGE, SEED, isWanted } from "./corridor.js";
import { withFirefox } from "./marionette.js";
import { pixelOf, wholeGame } from "./quoridor.js";

const NAME = "a whole game by mouse in Firefox, across a reload";

/** @param {(name: string, parameters?: object) => Promise<any>} command */
async function play(command) {
  /** Waits for the function to give something. @param {(...values: any[]) => unknown} look @param {unknown[]} args */
  const until = (look, ...args) =>
    command("WebDriver:ExecuteAsyncScript", {
      script: `const args = [...arguments], done = args.pop();
        const poll = () => { const found = (${look})(...args); found ? done(found) : requestAnimationFrame(poll); };
        poll();`,
      args,
      sandbox: null,
    });
  const sees = (/** @type {RegExp} */ words) =>
    until((source) => new RegExp(source).test(document.getElementById("message")?.textContent ?? ""), words.source).catch(async () =>
      assert.fail(`The message is not ${words}:\n${await until(() => document.getElementById("screen-text")?.textContent)}`));
  const perform = (/** @type {object} */ source) => command("WebDriver:PerformActions", { actions: [source] });
  const click = (/** @type {number[]} */ [x, y]) =>
    perform({
      type: "pointer",
      id: "mouse",
      actions: [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }],
    });
  const press = async (/** @type {string} */ name) =>
    click(await until((words) => {
      const box = [...document.querySelectorAll("button")].find((each) => each.clientWidth && each.textContent?.endsWith(words))?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, name));

  await command("WebDriver:SetWindowRect", { width: 1280, height: 900 });
  await command("WebDriver:Navigate", { url: PAGE });
  // Marionette's scripts have a Math of their own.
  await until((text) => document.head.appendChild(Object.assign(document.createElement("script"), { text })), `Math.random = () => ${SEED / 0x10000};`);
  await until(() => [...document.fonts].some(({ status }) => status === "loaded"));
  await press("New game");
  await until(() => document.getElementById("menu")?.textContent?.includes("Start play"));
  await perform({ type: "key", id: "keys", actions: [..."llllls"].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]) });
  const { x, y, width } = await until(() => document.querySelector("#turn button") && document.querySelector("canvas")?.getBoundingClientRect().toJSON());
  let last = /./;
  for (const { move, answer } of wholeGame(2)) {
    await click(pixelOf(move).map((along, axis) => (axis ? y : x) + (along * width) / 320));
    await sees((last = answer));
  }
  assert.match(last.source, /wins/);
  await command("WebDriver:Refresh");
  await sees(last);
  mkdirSync("build/web/shots", { recursive: true });
  writeFileSync("build/web/shots/firefox.png", await command("WebDriver:TakeScreenshot", { full: false }), "base64");
  assert.equal(await until(() => [document.getElementById("notice")?.textContent]).then(String), "");
}

if (isWanted(NAME)) test(NAME, { timeout: 300_000 }, () => withFirefox(play));
