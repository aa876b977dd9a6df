// The picture, the sound, and what a host may forbid.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { PAGE } from "./corridor.js";
import { pixelOf, startForTwo } from "./quoridor.js";
import { DESKTOP, visit } from "./visitor.js";

visit("a pawn slides, in the C64's sixteen colours", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  const { pictures, colours } = await visitor.page.evaluate(async ([x, y]) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const scale = canvas.width / 320;
    const seen = new Set();
    const pixels = new Set();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    for (let frame = 0; frame < 30; ++frame) {
      await new Promise(requestAnimationFrame);
      const image = canvas.getContext("2d")?.getImageData((x - 8) * scale, y * scale, 16 * scale, 16 * scale);
      const words = new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0));
      seen.add(words.join());
      for (const word of words) pixels.add(word);
    }
    return { pictures: seen.size, colours: pixels.size };
  }, pixelOf("e2"));
  assert.ok(pictures >= 5, `${pictures} pictures`);
  assert.ok(colours >= 3 && colours <= 16, `${colours} colours`);
});

visit("sound begins with the first key, and the mute is remembered", DESKTOP, async (visitor) => {
  await visitor.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (/** @type {number | undefined} */ when) {
      document.body.dataset.notes = `${document.body.dataset.notes ?? ""}${Math.round(this.frequency.value)} `;
      start.call(this, when);
    };
  });
  const notes = () => visitor.page.evaluate(() => document.body.dataset.notes ?? "");
  const toggleSound = async () => {
    await visitor.pressInPageMenu("Sound: next");
    await visitor.closeMenus();
  };
  await visitor.open();
  assert.equal(await notes(), "");
  await visitor.type("n2se2\n", "Red plays");
  assert.match(await notes(), /392 587 $/); // a step: G, then the D above
  await toggleSound();
  await visitor.page.reload();
  await visitor.sees("e2");
  await visitor.type("e8\n", "Blue plays");
  assert.equal(await notes(), "");
  await toggleSound();
  await visitor.type("e3\n", "Red plays");
  assert.equal(await notes(), "392 587 ");
});

visit("the game runs where its host forbids gamepads", DESKTOP, async (visitor) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Permissions-Policy": "gamepad=()" }).end(readFileSync(new URL(PAGE)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  try {
    await visitor.open(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
    await assert.rejects(visitor.page.evaluate(() => navigator.getGamepads()), /SecurityError/);
    await visitor.type("n2se2\n", "Red plays e2");
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

visit("the disk and the cartridge are the ones that were built", DESKTOP, async (visitor) => {
  await visitor.open();
  for (const [kind, name] of [["d64", "disk"], ["crt", "cartridge"]]) {
    const bytes = await visitor.download("For the C64", `Download the ${name} (.${kind})`);
    assert.ok(bytes.equals(readFileSync(`build/corridor.${kind}`)));
  }
});
