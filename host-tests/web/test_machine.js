// The picture and the sound.
import assert from "node:assert/strict";

import { pixelOf, startForTwo } from "./quoridor.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

visit("a pawn slides, in the C64's sixteen colours", DESKTOP, async (visitor) => {
  await startForTwo(visitor);
  const { pictures, colours } = await visitor.page.evaluate(async ([x, y]) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("whole"));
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

for (const [name, viewport] of Object.entries({ upright: PHONE.viewport, sideways: { width: 740, height: 360 } })) {
  visit(`the board fits a phone held ${name}`, PHONE, async (visitor) => {
    await visitor.page.setViewportSize(viewport);
    await startForTwo(visitor);
    const box = await visitor.page.locator("canvas:visible").first().boundingBox();
    assert.ok(box && box.width >= 340 && box.y + box.height <= viewport.height);
    assert.ok(box.x >= 4 && box.x + box.width <= viewport.width - 4, "the picture touches an edge");
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    await visitor.photograph(`touch-${name}`);
    await visitor.press("Menu");
    await visitor.photograph(`touch-${name}-menu`);
    await visitor.page.evaluate(() => scrollTo(0, 100));
    await visitor.press("Set up");
    assert.equal(await visitor.page.evaluate(() => scrollY), 0);
  });
}

visit("sound begins with the first key, and the mute is remembered", DESKTOP, async (visitor) => {
  await visitor.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (/** @type {number | undefined} */ when) {
      document.body.dataset.notes = `${document.body.dataset.notes ?? ""}${Math.round(this.frequency.value)} `;
      start.call(this, when);
    };
  });
  const notes = () => visitor.page.evaluate(() => document.body.dataset.notes ?? "");
  await visitor.open();
  assert.equal(await notes(), "");
  await visitor.type("n2se2\n", "Red plays");
  assert.match(await notes(), /392 587 $/); // a step: G, then the D above
  await visitor.press("Mute");
  await visitor.page.reload();
  await visitor.sees("e2");
  await visitor.type("e8\n", "Blue plays");
  assert.equal(await notes(), "");
  await visitor.press("Mute");
  await visitor.type("e3\n", "Red plays");
  assert.equal(await notes(), "392 587 ");
});
