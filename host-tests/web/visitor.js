// Somebody at the page, who reads its screen and uses its mouse, touch screen and keyboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const PAGE = pathToFileURL("build/web/index.html").href;

/** The page draws its seeds from Math.random, which is fixed here. */
export const SEED = 12345;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const POINTERS = Object.entries({ mouse: DESKTOP, touch: PHONE });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** What a command of ours prints. @param {string[]} words @param {string} input */
export function corridor(words, input) {
  return execFileSync("build/corridor", [...words, "-"], { input }).toString().trim();
}

export class Visitor {
  /** @param {import("playwright-core").Page} page @param {boolean} hasFinger */
  constructor(page, hasFinger) {
    this.page = page;
    this.hasFinger = hasFinger;
  }

  async open(hash = "") {
    await this.page.goto(PAGE + hash);
    await this.sees(":");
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
      const notice = await this.page.locator("#notice").textContent();
      assert.fail(`#${id} lacks ${words}:\n${await this.screen()}\n${notice}`);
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
    await this.page.keyboard.type(keys);
    await (expected ? this.sees(expected) : this.settle());
  }

  /** Where a pixel of the C64's screen is in the window. @param {number} x @param {number} y */
  async #find(x, y) {
    const [id, left, top, width] = (await this.page.locator("#whole").isVisible())
      ? ["whole", 0, 0, 320]
      : y >= 176 ? ["lines", 0, 176, 320] : x < 192 ? ["board", 0, 0, 192] : ["panel", 192, 0, 128];
    const canvas = this.page.locator(`#${id}`);
    await canvas.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const box = await canvas.boundingBox();
    assert.ok(box);
    const scale = box.width / width;
    return /** @type {[number, number]} */ ([box.x + (x + 0.5 - left) * scale, box.y + (y + 0.5 - top) * scale]);
  }

  /** @param {number} x @param {number} y */
  async point(x, y) {
    await this.page.mouse.move(...(await this.#find(x, y)));
    await this.settle();
  }

  /** With whichever this visitor has. @param {number} x @param {number} y */
  async tap(x, y) {
    const place = await this.#find(x, y);
    await (this.hasFinger ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    await this.settle();
  }

  /** Taps the last place on the screen that has the words, or a cell beside it. @param {string} words */
  async choose(words, across = 0, down = 0) {
    await this.sees(words);
    const rows = (await this.screen()).split("\n");
    const row = rows.map((line) => line.includes(words)).lastIndexOf(true);
    await this.tap((rows[row].indexOf(words) + across) * 8 + 4, (row + down) * 8 + 4);
  }

  /** Presses one of the page's own buttons. @param {string} name */
  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    await (this.hasFinger ? button.tap() : button.click());
    await this.settle();
  }

  /** A finger presses the button, and a mouse clicks its words. @param {string} button @param {string} [words] */
  async command(button, words = button) {
    await (this.hasFinger ? this.press(button) : this.choose(words));
  }

  /** What the link or button downloads. */
  async download(selector = "#download") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.locator(selector).click()]);
    return readFileSync(await file.path());
  }

  /** @param {string} name */
  async photograph(name) {
    await this.page.waitForTimeout(500); // for the pieces to land
    await this.page.screenshot({ path: `build/web/shots/${name}.png` });
  }
}

/** A window is slow to open, so each device has one, held open by an idle tab. */
const idleTabs = new Map();

/** @param {import("playwright-core").BrowserContextOptions} device @returns {Promise<import("playwright-core").Page>} */
async function newTabWithEmptyStorage(device) {
  if (!idleTabs.has(device)) {
    const tab = await (await browser.newContext(device)).newPage();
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
  if (!new RegExp(process.env.ONLY ?? "").test(name)) return;
  const run = async () => {
    const page = await newTabWithEmptyStorage(device);
    page.setDefaultTimeout(20_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => (request.isNavigationRequest() && request.url().startsWith("file:")) || faults.push(request.url()));
    await page.addInitScript((seed) => (Math.random = () => seed / 0x10000), SEED);
    try {
      await body(new Visitor(page, Boolean(device.hasTouch)));
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  };
  visits.set(device, [...(visits.get(device) ?? []), [name, run]]);
}
