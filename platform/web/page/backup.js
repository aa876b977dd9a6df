// Everything that the browser stores, as one file; and putting it back without losing what is there.
"use strict";

const BACKUP_FORMAT = "Corridor backup";
const BACKUP_VERSION = 1;

function downloadBackup() {
  const items = Object.fromEntries(storage.keys().sort().map((key) => [key, storage.read(key)]));
  const backup = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, items }, null, 1);
  download(`corridor-${new Date().toISOString().slice(0, 10)}.json`, `${backup}\n`);
}

/** @param {string} text */
const isBackup = (text) => new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(text);

/** @param {string} text @returns {[string, string][]} */
function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Refusal("It is a backup that has been damaged or cut short");
  }
  if (backup.version > BACKUP_VERSION) throw new Refusal("It is a backup from a newer page");
  const items = backup.items?.constructor === Object ? Object.entries(backup.items) : null;
  if (backup.version !== BACKUP_VERSION || !items?.every(([, value]) => typeof value === "string")) {
    throw new Refusal("It is a backup that has been damaged");
  }
  return items;
}

/** Each program's progress file, and a program that can read it. @param {Machine} machine */
async function progressReaders(machine) {
  const programs = await Promise.all([...machine.modules.keys()].map((name) => Program.load(machine, name)));
  return new Map(programs.map((program) => [FILE_KEY + program.string(program.call.host_progress_file()), program]));
}

/** A save whose name is taken by another game gets a number. @param {string} key @param {string} text */
function placeForFile(key, text) {
  let place = key;
  for (let number = 2; ![null, text].includes(storage.read(place)); ++number) {
    place = `${key.slice(0, FILE_KEY.length + NAME_LENGTH - `-${number}`.length)}-${number}`;
  }
  return place;
}

/**
 * Where an item goes and as what; or null if it cannot be read.
 * @param {string} key @param {string} value @param {Program | undefined} reader
 * @returns {{ key: string, value: string } | null}
 */
function restoration(key, value, reader) {
  if (reader) {
    reader.disk.pageText = value;
    return reader.call.host_join_progress() ? { key, value: reader.disk.pageText ?? "" } : null;
  }
  if (key.startsWith(FILE_KEY)) return { key: placeForFile(key, value), value };
  if (!key.startsWith(LIBRARY_KEY)) return { key, value: storage.read(key) ?? value };
  const kept = parseKept(value);
  if (!kept) return null;
  const ours = library.read(key.slice(LIBRARY_KEY.length));
  const goesOnFrom = (/** @type {Kept | null} */ later, /** @type {Kept | null} */ earlier) =>
    earlier?.moves?.every((move, at) => move === later?.moves?.[at]);
  const hasGoneOn = ours?.puzzle ?? goesOnFrom(ours, kept);
  if (!hasGoneOn && goesOnFrom(kept, ours)) return { key, value };
  const same = library.findSame(kept);
  const place = same ? LIBRARY_KEY + same.id : hasGoneOn || storage.read(key) === null ? key : LIBRARY_KEY + newId();
  return { key: place, value: storage.read(place) ?? value };
}

/** Doing it twice changes nothing. @param {Page} page @param {string} text */
async function restoreBackup({ session, gameMenu }, text) {
  const items = readBackup(text);
  const readers = await progressReaders(session.machine);
  const unread = [];
  let changed = 0;
  for (const [key, value] of items) {
    const item = restoration(key, value, readers.get(key));
    if (!item) unread.push(key.replace(FILE_KEY, "").slice(0, 24));
    if (!item || storage.read(item.key) === item.value) continue;
    const fault = storage.write(item.key, item.value);
    if (fault) throw new Refusal(`The browser’s storage is ${fault}, so only ${changed} of its ${items.length} items are restored`);
    ++changed;
  }
  persistence.ask();
  gameMenu.refresh();
  if (!session.kept.title) await session.start(session.kept.name); // so that it reads the progress
  const outcome = changed ? `The backup is restored: ${changed} of its ${items.length} items were new here.` : "The backup holds nothing new.";
  notify(unread.length ? `${outcome} These could not be read: ${unread.join(", ")}.` : outcome);
}
