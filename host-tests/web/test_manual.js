import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import { DESKTOP, visit } from "./visitor.js";

visit("the manual holds its pictures, and its links lead somewhere", DESKTOP, async (visitor) => {
  await visitor.page.goto(pathToFileURL("build/manual.html").href);
  const { widths, lostLinks } = await visitor.page.evaluate(() => ({
    widths: Array.from(document.images, (image) => image.naturalWidth),
    lostLinks: Array.from(document.links, (link) => link.getAttribute("href") ?? "").filter(
      (href) => !href.startsWith("https:") && !document.getElementById(href.slice(1)),
    ),
  }));
  assert.ok(widths.length >= 10 && !widths.includes(0));
  assert.deepEqual(lostLinks, []);
  await visitor.photograph("manual");
});
