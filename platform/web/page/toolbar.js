// The page's own commands: mute, and the ways in and out for a game.
"use strict";

const LARGEST_RECORD = 100_000; // bytes
const MUTE_KEY = "mute";

/** @param {string} what "link", "file" or "text" @param {() => Promise<void>} open */
async function tryToOpen(what, open) {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(`That ${what} was not opened. ${error.message}.`);
  }
}

/** @param {Session} session @param {string} text */
async function openRecord(session, text) {
  if (!text.trim()) throw new Refusal("It is empty");
  if (text.length > LARGEST_RECORD) throw new Refusal("It is too long to be a game");
  const hash = /^\s*(?:https?|file):[^\s#]*(#\S+)\s*$/i.exec(text)?.[1];
  await (hash ? openLink(session, hash) : session.open(await session.programFor(text), text));
}

/** @param {Session} session @param {string} hash */
async function openLink(session, hash) {
  const { name, text } = readLink(hash);
  await session.open(name?.replaceAll("-", " ") ?? session.firstName, text);
}

/** Unlike File.text, this reads UTF-16 too. @param {File} file @returns {Promise<string>} */
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("It could not be read"));
    reader.readAsText(file.slice(0, 4 * LARGEST_RECORD));
  });
}

/** Takes the link out of the address, so that a reload keeps the moves made since. @param {Session} session */
async function followLink(session) {
  const { hash, href } = location;
  if (!hash) return;
  history.replaceState(null, "", href.slice(0, -hash.length));
  await tryToOpen("link", () => openLink(session, hash));
}

/** @param {Session} session */
function offerOpening(session) {
  const dialog = element("opener", HTMLDialogElement);
  const chooser = element("opener-file", HTMLInputElement);
  const field = element("opener-text", HTMLTextAreaElement);
  const openText = (/** @type {string} */ text) => tryToOpen("text", () => openRecord(session, text));
  const openFiles = (/** @type {File[]} */ files) =>
    tryToOpen("file", async () => {
      if (files.length > 1) throw new Refusal("Open one at a time");
      if (!files.length) return;
      const text = await readFile(files[0]);
      const isShiftJis = text.includes("\ufffd") && SHOGI_PROBLEM.test(text);
      await openRecord(session, isShiftJis ? new TextDecoder("shift_jis").decode(await files[0].arrayBuffer()) : text);
    });
  /** A paste or a drop holds files or text. Text that is meant for a field is left to it. */
  const receive = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const isForField = event.target instanceof Element && event.target.matches("textarea, #entry-text");
    if (!data || (isForField && !data.files.length)) return;
    event.preventDefault();
    dialog.close();
    if (data.files.length) openFiles([...data.files]);
    else openText(data.getData("text"));
  };

  element("open", HTMLButtonElement).addEventListener("click", () => dialog.showModal());
  element("opener-ok", HTMLButtonElement).addEventListener("click", () => openText(field.value));
  dialog.addEventListener("close", () => element("screen", HTMLElement).focus());
  chooser.addEventListener("change", () => {
    dialog.close();
    openFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("hashchange", () => followLink(session));
}

/** @param {Session} session */
function offerSharing(session) {
  element("download", HTMLButtonElement).addEventListener("click", () => {
    const href = `data:text/plain,${encodeURIComponent(session.write(false))}`;
    Object.assign(document.createElement("a"), { href, download: `${session.program?.name}.txt` }).click();
  });
  element("share", HTMLButtonElement).addEventListener("click", async () => {
    const name = session.program?.name ?? session.firstName;
    const link = writeLink(name === session.firstName ? null : name.replaceAll(" ", "-"), session.write(false));
    try {
      await navigator.clipboard.writeText(link);
      notify("The link is copied.");
    } catch {
      prompt("The link to this game:", link);
    }
  });
}

/** @param {Speaker} speaker */
function offerMute(speaker) {
  const button = element("mute", HTMLButtonElement);
  const setMuted = (/** @type {boolean} */ isMuted) => {
    speaker.setMuted(isMuted);
    button.setAttribute("aria-pressed", String(isMuted));
  };
  setMuted(storage.read(MUTE_KEY) !== null);
  button.addEventListener("click", () => {
    const isMuted = button.getAttribute("aria-pressed") !== "true";
    setMuted(isMuted);
    storage.write(MUTE_KEY, isMuted ? "1" : null);
  });
}
