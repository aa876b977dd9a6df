// Somebody at the page, who reads its screen and uses its mouse, touch screen and keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { PAGE, SEED, isWanted, programPath } from "./corridor.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const POINTERS = Object.entries({ mouse: DESKTOP, touch: PHONE });

const PATIENCE = Number(process.env.PATIENCE ?? 30_000);
const PERMISSIONS = ["clipboard-read", "clipboard-write"];

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? programPath("chromium"),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** @typedef {[number, number]} Point */

/**
 * Runs in the page. Each press seems to come a second after the last, unless a test says otherwise,
 * so that what counts as a double tap does not depend on this machine's speed.
 * @param {number} seed
 */
function steadyThePage(seed) {
  let now = 0;
  Math.random = () => seed / 0x10000;
  addEventListener("pointerdown", () => (now += Number(document.body.dataset.tapGap ?? 1000)), { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

export class Visitor {
  #hasTyped = false;

  /** @param {import("playwright-core").Page} page @param {boolean} hasFinger @param {string[]} faults */
  constructor(page, hasFinger, faults) {
    this.page = page;
    this.hasFinger = hasFinger;
    this.faults = faults;
  }

  /** Errors in the page, and any request, are added to `faults`. @param {import("playwright-core").Page} page @param {boolean} hasFinger @param {string[]} faults */
  static async at(page, hasFinger, faults) {
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("blob:") || faults.push(request.url()));
    await page.addInitScript(steadyThePage, SEED);
    return new Visitor(page, hasFinger, faults);
  }

  /** The same person, with the same storage. */
  async inAnotherTab() {
    return Visitor.at(await this.page.context().newPage(), this.hasFinger, this.faults);
  }

  /** @param {import("playwright-core").BrowserContextOptions} device @param {(other: Visitor) => Promise<void>} body */
  async withAnotherBrowser(device, body) {
    const context = await browser.newContext({ ...device, permissions: PERMISSIONS });
    try {
      await body(await Visitor.at(await context.newPage(), Boolean(device.hasTouch), this.faults));
    } finally {
      await context.close();
    }
  }

  /** Waits until any link has been followed. @param {string} hash or a whole link */
  async open(hash = "") {
    await this.page.goto(hash.includes(":/") ? hash : PAGE + hash);
    await this.page.locator("#stage[aria-busy=false]").waitFor({ state: "attached" });
    await this.settle();
  }

  async screen() {
    return (await this.page.locator("#screen-text").textContent()) ?? "";
  }

  /** Waits for an element to hold the words. @param {string | RegExp} words */
  async sees(words, id = "screen-text") {
    const pattern = typeof words === "string" ? words.replace(/[^\w ]/g, "\\$&") : words.source;
    try {
      await this.page.waitForFunction(
        ([source, holder]) => new RegExp(source).test(document.getElementById(holder)?.textContent ?? ""),
        [pattern, id],
      );
    } catch {
      const [found, notice] = await Promise.all([id, "notice"].map((name) => this.page.locator(`#${name}`).textContent()));
      assert.fail(`#${id} lacks ${words}:\n${found?.replace(/\s+/g, " ")}\n${notice}`);
    }
  }

  /** Lets the game take in what it has been sent. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
    });
  }

  /** "\n" is Return. @param {string} keys @param {string | RegExp} [expected] */
  async type(keys, expected) {
    this.#hasTyped = true;
    await this.page.keyboard.type(keys);
    await (expected ? this.sees(expected) : this.settle());
  }

  /** Puts down the keyboard, so that the page shows a pointer's controls. */
  async takeUpPointer() {
    if (!this.#hasTyped) return;
    this.#hasTyped = false;
    await this.page.dispatchEvent("body", "pointerdown", { pointerType: this.hasFinger ? "touch" : "mouse" });
    await this.settle();
  }

  /** Where a pixel of the C64's screen is in the window. @param {Point} pixel @returns {Promise<Point>} */
  find(pixel) {
    return this.page.evaluate(([x, y]) => {
      for (const canvas of document.querySelectorAll("canvas")) {
        const [left, top, width, height] = (canvas.dataset.part ?? "").split(",").map(Number);
        const box = canvas.getBoundingClientRect();
        const scale = box.width / width;
        if (x >= left && x < left + width && y >= top && y < top + height) {
          return /** @type {[number, number]} */ ([box.x + (x + 0.5 - left) * scale, box.y + (y + 0.5 - top) * scale]);
        }
      }
      throw new Error(`pixel ${x}, ${y} is not on show`);
    }, pixel);
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  /** @param {string} name @returns {Promise<Point>} */
  async middleOf(name) {
    await this.takeUpPointer();
    const box = await this.button(name).boundingBox();
    assert.ok(box);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** @param {Point} pixel */
  async point(pixel) {
    await this.page.mouse.move(...(await this.find(pixel)));
    await this.settle();
  }

  /** With whichever this visitor has. @param {Point} place in the window */
  async tapAt(place) {
    await (this.hasFinger ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    await this.settle();
  }

  /** @param {Point} pixel */
  async tap(pixel) {
    await this.tapAt(await this.find(pixel));
  }

  /** @param {Point} place in the window */
  async doubleTapAt(place) {
    await this.tapAt(place);
    await this.page.evaluate(() => (document.body.dataset.tapGap = "200"));
    await this.tapAt(place);
    await this.page.evaluate(() => delete document.body.dataset.tapGap);
  }

  /** Places in the window. @param {Point} from @param {Point} to @param {() => Promise<void>} [beforeDrop] */
  async dragAt(from, to, beforeDrop) {
    const { mouse } = this.page;
    const screen = this.hasFinger ? await this.page.context().newCDPSession(this.page) : null;
    const touch = (/** @type {"touchStart" | "touchMove" | "touchEnd"} */ type, /** @type {Point[]} */ ...places) =>
      screen?.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
    await (touch("touchStart", from) ?? mouse.move(...from).then(() => mouse.down()));
    await (touch("touchMove", to) ?? mouse.move(...to));
    await this.settle();
    await beforeDrop?.();
    await (touch("touchEnd") ?? mouse.up());
    await this.settle();
  }

  /** @param {Point} from @param {Point} to @param {() => Promise<void>} [beforeDrop] */
  async drag(from, to, beforeDrop) {
    await this.dragAt(await this.find(from), await this.find(to), beforeDrop);
  }

  /** Taps the last place in the picture that has the words. @param {string} words */
  async choose(words) {
    await this.sees(words);
    const rows = (await this.screen()).split("\n").slice(0, 22);
    const row = rows.map((line) => line.includes(words)).lastIndexOf(true);
    await this.tap([rows[row].indexOf(words) * 8 + 4, row * 8 + 4]);
  }

  /** Presses buttons, one after another. @param {(string | RegExp)[]} names */
  async press(...names) {
    await this.takeUpPointer();
    for (const name of names) {
      const [x, y] = await this.button(name).and(this.page.locator(":enabled:not(.lull *)")).evaluate((button) => {
        button.scrollIntoView({ block: "nearest" });
        const box = button.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
      });
      await this.tapAt([x, y]);
    }
  }

  /** Presses the green button, which a mouse has no need of. @param {string} name */
  async confirm(name) {
    if (this.hasFinger) await this.press(name);
  }

  /** From the title or a game. @param {(string | RegExp)[]} names */
  async pressInPageMenu(...names) {
    await this.takeUpPointer();
    if (!(await this.button("Share & files").isVisible())) await this.press("Menu");
    await this.press("Share & files", ...names);
  }

  async closeMenus() {
    while (await this.page.locator("#sheet").isVisible()) await this.press("Back");
    if (await this.page.locator("#menu header button").isVisible()) await this.press("Back");
  }

  /** What a button of the page's menu downloads. @param {string[]} names */
  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.pressInPageMenu(...names)]);
    await this.closeMenus();
    return readFileSync(await file.path());
  }

  /** The moves of the game on show, as this tab keeps them. @returns {Promise<string>} */
  async moves() {
    await this.settle();
    return this.page.evaluate(() => JSON.parse(sessionStorage.getItem("corridor/tab") ?? "").kept.moves.join(" "));
  }

  /** As the file chooser gives it. @param {Buffer | string} contents */
  async openFile(contents) {
    await this.page.locator("#file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** @param {string} name */
  async photograph(name) {
    await this.page.waitForTimeout(400); // for the pieces to land
    await this.page.screenshot({ path: `build/web/shots/${name}.png` });
  }
}

/** A window is slow to open, so each device has one, held open by an idle tab. */
const idleTabs = new Map();

/** @param {import("playwright-core").BrowserContextOptions} device @returns {Promise<import("playwright-core").Page>} */
async function newTabWithEmptyStorage(device) {
  if (!idleTabs.has(device)) {
    const tab = await (await browser.newContext({ ...device, permissions: PERMISSIONS })).newPage();
    await tab.goto(pathToFileURL("host-tests/web/package.json").href); // all files share one storage
    idleTabs.set(device, tab);
  }
  await idleTabs.get(device).evaluate(() => localStorage.clear());
  return idleTabs.get(device).context().newPage();
}

/** By device. @type {Map<object, [string, () => Promise<void>][]>} */
const visits = new Map();

/** The devices run side by side. Each takes its tests in turn, because they share its storage. */
export function runVisits() {
  describe("the page", { concurrency: true }, () => {
    for (const [device, tests] of visits) {
      describe(device === PHONE ? "on a phone" : "on a desktop", { concurrency: 1 }, () => {
        for (const [name, body] of tests) test(name, body);
      });
    }
  });
}

/**
 * A test that starts with nothing stored. It fails on any error in the page, or any request.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(visitor: Visitor) => Promise<void>} body
 */
export function visit(name, device, body) {
  if (!isWanted(name)) return;
  const run = async () => {
    const page = await newTabWithEmptyStorage(device);
    /** @type {string[]} */
    const faults = [];
    try {
      await body(await Visitor.at(page, Boolean(device.hasTouch), faults));
    } finally {
      await Promise.all(page.context().pages().slice(1).map((tab) => tab.close()));
      assert.deepEqual(faults, []);
    }
  };
  visits.set(device, [...(visits.get(device) ?? []), [name, run]]);
}
