// A TrueType font made of the game's own tiles, so that the page's words look like the picture's.
"use strict";

const FONT_PIXEL = 128; // units, of 1,024 to the em
const BASELINE_ROW = 7;

/** The tiles of platform/screen.h that stand among letters. @type {Record<number, string | undefined>} */
const SIGNS = { 1: "▶", 3: "▫", 4: "▮", 10: "✓", 11: "◀" };

/** @type {Record<string, string>} */
const ICON_ROWS = {
  hint: "..###... .#####.. .#####.. .#####.. ..###... ........ ..###...",
  undo: "..#..... .##..... ######.. .##..##. ..#..##. .....##. ..####..",
  routes: "...##.## ...##.## ........ ##.##... ##.##... ........ ##......",
  graph: "......## ......## ...##.## ...##.## ##.##.## ##.##.## ##.##.##",
  menu: "#######. #######. ........ #######. #######. ........ #######.",
  play: "##...... ####.... ######.. #######. ######.. ####.... ##......",
  list: "##.####. ##.####. ........ ##.####. ##.####. ........ ##.####.",
  close: "##...##. ###.###. .#####.. ..###... .#####.. ###.###. ##...##.",
  look: ".####... ##..##.. ##..##.. ##..##.. .#####.. .....##. ......##",
  rub: "...###.. ..#####. .#.####. #...##.. .#..#... ..##.... #######.",
  send: "...#.... ..###... .#####.. ...#.... #..#..#. #.....#. #######.",
};

/** @param {string} name */
const iconCharacter = (name) => String.fromCharCode(0xe000 + Object.keys(ICON_ROWS).indexOf(name));

/** Each character's rows, as bytes. @param {Uint8Array} tiles */
function fontBitmaps(tiles) {
  const tile = (/** @type {number} */ code) => [...tiles.subarray(8 * code, 8 * code + 8)];
  /** @type {Map<string, number[]>} */
  const bitmaps = new Map();
  for (let code = 32; code < 127; ++code) bitmaps.set(String.fromCharCode(code), tile(code));
  for (const [code, sign] of Object.entries(SIGNS)) bitmaps.set(sign ?? "", tile(Number(code)));
  for (const [curly, plain] of ["’'", '“"', '”"']) bitmaps.set(curly, tile(plain.charCodeAt(0)));
  for (const [name, rows] of Object.entries(ICON_ROWS)) {
    bitmaps.set(iconCharacter(name), rows.split(" ").map((row) => parseInt(row.replace(/\./g, "0").replace(/#/g, "1"), 2)));
  }
  return [...bitmaps].sort(([one], [other]) => one.charCodeAt(0) - other.charCodeAt(0));
}

/**
 * A rectangle for each run of pixels. Letters are as wide as their ink, so more fit on a phone.
 * @param {string} character @param {number[]} rows
 */
function glyphOf(character, rows) {
  const runs = rows.flatMap((bits, row) =>
    [...bits.toString(2).padStart(8, "0").matchAll(/1+/g)].map(({ index = 0, 0: run }) => ({ row, from: index, to: index + run.length })));
  if (!runs.length) return { advance: 5 * FONT_PIXEL, left: 0, words: [] };
  const isFixed = /[\d▫▮\ue000-\ue0ff]/.test(character);
  const [first, last] = [Math.min(...runs.map(({ from }) => from)), Math.max(...runs.map(({ to }) => to))];
  const shift = isFixed ? 0 : first;
  const xs = runs.flatMap(({ from, to }) => [from, from, to, to]).map((x) => (x - shift) * FONT_PIXEL);
  const ys = runs.flatMap(({ row }) => [row + 1, row, row, row + 1]).map((y) => (BASELINE_ROW - y) * FONT_PIXEL);
  const steps = (/** @type {number[]} */ places) => places.map((place, at) => place - (places[at - 1] ?? 0));
  const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const onCurveFlags = Array(2 * runs.length).fill(0x0101);
  return {
    advance: (isFixed ? 8 : last - first + 1) * FONT_PIXEL,
    left: bounds[0],
    words: [runs.length, ...bounds, ...runs.map((_, at) => 4 * at + 3), 0, ...onCurveFlags, ...steps(xs), ...steps(ys)],
  };
}

const zeros = (/** @type {number} */ count) => Array(count).fill(0);
const longWord = (/** @type {number} */ value) => [value >>> 16, value & 0xffff];
const codesOf = (/** @type {string} */ text) => [...text].map((character) => character.charCodeAt(0));

/** What a table that is searched by halves starts with. @param {number} count @param {number} size */
function searchHints(count, size) {
  const depth = Math.floor(Math.log2(count));
  return [size * 2 ** depth, depth, size * (count - 2 ** depth)];
}

/** Format 4, with a segment for each character. @param {number[]} codes */
function characterMap(codes) {
  const ends = [...codes, 0xffff];
  const deltas = [...codes.map((code, at) => at + 1 - code), 1];
  const body = [0, 2 * ends.length, ...searchHints(ends.length, 2), ...ends, 0, ...ends, ...deltas, ...zeros(ends.length)];
  return [0, 1, 3, 1, ...longWord(12), 4, 2 * (body.length + 2), ...body];
}

/** Each as 16-bit words, in the order of their tags. @param {Uint8Array} tiles */
function fontTables(tiles) {
  const bitmaps = fontBitmaps(tiles);
  const codes = bitmaps.map(([character]) => character.charCodeAt(0));
  const glyphs = [glyphOf("", []), ...bitmaps.map(([character, rows]) => glyphOf(character, rows))];
  const [em, ascent, descent] = [8, BASELINE_ROW + 0.5, BASELINE_ROW - 7.5].map((pixels) => pixels * FONT_PIXEL);
  const name = codesOf("Corridor");
  const nameRecords = [1, 2, 4, 6].flatMap((id) => [3, 1, 0x409, id, 2 * name.length, 0]);
  let end = 0;
  return {
    "OS/2": [1, em, 400, 5, ...zeros(27), 0x40, codes[0], Math.max(...codes), ascent, descent, 0, em, FONT_PIXEL, 0, 1, 0, 0],
    cmap: characterMap(codes),
    glyf: glyphs.flatMap(({ words }) => words),
    head: [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, ...zeros(8), 0, -FONT_PIXEL, em, em, 0, 8, 2, 0, 0],
    hhea: [1, 0, ascent, descent, 0, em + FONT_PIXEL, 0, 0, em, 1, ...zeros(7), glyphs.length],
    hmtx: glyphs.flatMap(({ advance, left }) => [advance, left]),
    loca: [0, ...glyphs.map(({ words }) => (end += words.length))],
    maxp: [1, 0, glyphs.length, 128, 32, 0, 0, 2, ...zeros(8)],
    name: [0, 4, 6 + 2 * nameRecords.length, ...nameRecords, ...name],
    post: [3, ...zeros(15)],
  };
}

/** @param {Uint8Array} tiles */
async function installFont(tiles) {
  const tables = Object.entries(fontTables(tiles));
  const directory = [1, 0, tables.length, ...searchHints(tables.length, 16)];
  /** @type {number[]} */
  let body = [];
  for (const [tag, words] of tables) {
    const [a, b, c, d] = codesOf(tag);
    const sum = words.reduce((total, word, at) => (total + (word & 0xffff) * (at % 2 ? 1 : 0x10000)) >>> 0, 0);
    const offset = 12 + 16 * tables.length + 2 * body.length;
    directory.push(a * 256 + b, c * 256 + d, ...[sum, offset, 2 * words.length].flatMap(longWord));
    body = body.concat(words, zeros(words.length % 2));
  }
  const bytes = new Uint8Array([...directory, ...body].flatMap((word) => [word >> 8, word]));
  document.fonts.add(await new FontFace("Corridor", bytes).load());
}
