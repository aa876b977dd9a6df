// The ways in: a link, a file, or text that is pasted or dropped.
"use strict";

const LARGEST_RECORD = 100_000; // characters
const LARGEST_FILE = 20_000_000; // bytes; a backup may hold all that a browser stores

/** KIF's board, CSA's pieces, or SFEN. */
const SHOGI_PROBLEM = /^\s*\+-{27}\+|^P[1-9+-].*OU|(\/[1-9+plnsgbrk]{1,18}){8} [bw] /im;

/** @param {string} what "link", "file", "text" or "game" @param {() => Promise<void>} open */
async function tryToOpen(what, open) {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = what === "link" ? error.message.replace(/^line \d+: /, "") : error.message;
    notify(`That ${what} was not opened. ${capitalised(reason)}.`);
  }
}

/** A game is safe in the library, so this seldom asks. @param {Page} page */
async function mayLeave({ session, sheets, scene }) {
  sheets.closeAll();
  const loss = scene?.hasEdits ? "The position that you are setting up" : session.isUnsaved() && "Your game is not saved, and";
  return !loss || sheets.ask("Open it?", `${loss} will be lost.`, "Stay here", "Open the other one");
}

/** @param {Page} page @param {Kept & { id?: string }} kept */
async function openGame(page, kept) {
  const program = await page.session.prepare(kept);
  if (await mayLeave(page)) await page.session.run(program, kept);
}

/** @param {Page} page @param {string} hash */
async function openLink(page, hash) {
  const { session } = page;
  const { game, text, match } = readLink(hash);
  const name = game === null ? session.firstName : (await session.find(game)) ?? game;
  if (!match) return openGame(page, { name, text });
  const program = await session.prepare({ name, text, friend: match.friend }, match.names);
  if (await mayLeave(page)) await openFromFriend(page, program, match.friend);
}

/** A record with no Game tag is read as the game that is on show. @param {Page} page @param {string} text */
async function openText(page, text) {
  const { session } = page;
  if (!text.trim()) throw new Refusal("It is empty");
  if (isBackup(text)) {
    if (await mayLeave(page)) await restoreBackup(page, text);
    return;
  }
  if (text.length > LARGEST_RECORD) throw new Refusal("It is too long to be a game");
  const hash = /^\s*(?:https?|file):[^\s#]*(#\S+)\s*$/i.exec(text)?.[1];
  if (hash) return openLink(page, hash);
  const tagged = await session.find(/\[game\s+"([^"]*)"/i.exec(text)?.[1] ?? "");
  const name = tagged ?? (SHOGI_PROBLEM.test(text) ? "shogi" : session.kept.name);
  await openGame(page, { name, text: text.normalize("NFD").replace(/(\p{sc=Latin})\p{M}+/gu, "$1").normalize() });
}

/** Unlike File.text, this heeds the mark of UTF-16. @param {File} file @returns {Promise<string>} */
function readFile(file, encoding = "utf-8") {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("It could not be read"));
    reader.readAsText(file, encoding);
  });
}

/** @param {Page} page @param {File[]} files */
function openFiles(page, files) {
  return tryToOpen("file", async () => {
    if (files.length > 1) throw new Refusal("Open one at a time");
    if (!files.length) return;
    if (files[0].size > LARGEST_FILE) throw new Refusal("It is too long to be a game");
    const text = await readFile(files[0]);
    // KIF and CSA are Shift-JIS unless they say otherwise.
    await openText(page, text.includes("\ufffd") && SHOGI_PROBLEM.test(text) ? await readFile(files[0], "shift_jis") : text);
  });
}

/** Takes the link out of the address, so that a reload keeps the moves made since. @param {Page} page */
async function followLink(page) {
  const { hash, href } = location;
  const stage = element("stage", HTMLElement);
  stage.setAttribute("aria-busy", "true");
  if (hash) {
    history.replaceState(history.state, "", href.slice(0, -hash.length));
    await tryToOpen("link", () => openLink(page, hash));
  }
  stage.setAttribute("aria-busy", "false");
}

/** @param {Page} page */
function listenForGames(page) {
  const chooser = element("file", HTMLInputElement);
  /** A paste or a drop holds files or text. Text that is meant for a field is left to it. */
  const receive = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const isForField = event.target instanceof Element && event.target.matches("textarea, input");
    if (!data || (isForField && !data.files.length)) return;
    event.preventDefault();
    const text = data.getData("text");
    if (data.files.length) openFiles(page, [...data.files]);
    else tryToOpen("text", () => openText(page, text));
  };
  chooser.addEventListener("change", () => {
    openFiles(page, [...(chooser.files ?? [])]);
    chooser.value = "";
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("hashchange", () => {
    notify("");
    followLink(page);
  });
}
