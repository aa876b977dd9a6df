// A player whose finger misses by 8 pixels each way, as a standard deviation. It runs in the page,
// and drives the frames itself, because a thousand taps in real time would take minutes.

/**
 * @typedef {[number, number]} Point a pixel of the C64's screen
 *
 * @typedef {object} Wish one move
 * @property {string} move as the page keeps it
 * @property {string} action what the green button should say
 * @property {Point} to
 * @property {Point} [from] where its piece stands
 * @property {string} [hand] or the piece in the page's hand
 * @property {boolean} [mustLift] its piece is tapped first
 * @property {Point[][]} fidgets runs of taps that are meant to play nothing
 */

/**
 * Plays a game for two people. It reads the green button before pressing it, but lets go of a drag unseen.
 * @param {{ wishes: Wish[], seed: number }} plan
 */
export async function playClumsily({ wishes, seed }) {
  const ERROR = 8;
  const LIFT = 56;
  const tally = { taps: 0, tries: 0, moves: 0, wrong: /** @type {string[]} */ ([]) };

  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const miss = () => ERROR * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

  const realFrame = requestAnimationFrame;
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  let now = await new Promise(realFrame);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  while (!waiting.length) await new Promise(realFrame);
  const runFrame = () => {
    const due = waiting;
    waiting = [];
    now += 17;
    for (const callback of due) callback(now);
  };

  const board = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")).getBoundingClientRect();
  const onBoard = (/** @type {Point} */ pixel) => pixel.map((along, axis) => (axis ? board.y : board.x) + (along * board.width) / 192);
  const button = (/** @type {string} */ name) =>
    [...document.querySelectorAll("button")].find((each) => each.clientWidth && (each.ariaLabel ?? each.textContent)?.endsWith(name));
  const middle = (/** @type {Element | undefined} */ control) => {
    const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect(-99, -99);
    return [x + width / 2, y + height / 2];
  };
  const played = () => JSON.parse(sessionStorage.getItem("corridor/tab") ?? "").kept.moves.join(" ");

  /** @param {number[][]} path one place for a tap, or two for a drag */
  function touch(...path) {
    const [start, end = start] = path.map(([x, y]) => ({ clientX: x + miss(), clientY: y + miss() }));
    const target = document.elementFromPoint(start.clientX, start.clientY) ?? document.body;
    const send = (/** @type {string} */ type, /** @type {object} */ place) =>
      target.dispatchEvent(new PointerEvent(type, { ...place, pointerType: "touch", isPrimary: true, detail: 1, bubbles: true, cancelable: true }));
    send("pointerdown", start);
    if (end !== start) {
      send("pointermove", end);
      runFrame();
    }
    send("pointerup", end);
    if (end === start && !target.closest(":disabled")) send("click", end);
    runFrame();
    ++tally.taps;
  }

  /** @param {number[]} place */
  function doubleTap(place) {
    touch(place);
    document.body.dataset.tapGap = "200";
    touch(place);
    delete document.body.dataset.tapGap;
  }

  /** @param {Wish} wish */
  function aim({ from, to, hand, mustLift }) {
    const isDrag = (from || hand) && random() < 0.4;
    const [x, y] = onBoard(to);
    if (isDrag) return from ? touch(onBoard(from), [x, y]) : touch(middle(button(hand ?? "")), [x, y + LIFT]);
    if (from && mustLift) touch(onBoard(from));
    if (hand && button(hand)?.ariaPressed !== "true") touch(middle(button(hand)));
    touch([x, y]);
  }

  let expected = "";
  for (const wish of wishes) {
    for (const taps of wish.fidgets.filter(() => random() < 0.25)) taps.forEach((pixel) => touch(onBoard(pixel)));
    if (random() < 0.1) {
      doubleTap(middle(button("Menu")));
      while (button("Back")) touch(middle(button("Back")));
    }
    const before = expected;
    if (played() !== before) tally.wrong.push(`a fidget played ${played()}`);
    expected = `${before} ${wish.move}`.trim();
    for (let tries = 0; played() === before && tries < 20; ++tries, ++tally.tries) {
      aim(wish);
      if (played() === before && button(wish.action)) (random() < 0.3 ? doubleTap : touch)(middle(button(wish.action)));
    }
    if (played() !== expected) tally.wrong.push(`${wish.move} gave ${played()}: ${document.getElementById("message")?.textContent}`);
    if (tally.wrong.length) break;
    ++tally.moves;
  }
  const lead = Math.max(0, now - (await new Promise(realFrame)));
  window.requestAnimationFrame = (callback) => realFrame((time) => callback(time + lead));
  for (const callback of waiting) requestAnimationFrame(callback);
  return tally;
}
