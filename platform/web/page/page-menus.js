// What the page adds to the game's menus, and the sheets that those items open.
"use strict";

const chooseFile = () => element("file", HTMLInputElement).click();

/** @param {Page} page @param {Listed} kept */
const continueGame = (page, kept) => tryToOpen("game", () => openGame(page, { ...kept, ...library.read(kept.id) }));

/** @param {Page} page */
function listGames(page, isDeleting = false) {
  const { session, sheets } = page;

  /** @param {Listed} kept */
  async function remove(kept) {
    const { label, note } = describeKept(kept);
    if (!(await sheets.ask("Delete it?", `${label}. ${note}.`, "Keep it", "Delete it"))) return;
    library.remove(kept.id);
    page.gameMenu.refresh();
    sheets.refresh();
  }

  sheets.open(() => {
    const games = library.list().filter(({ id }) => !isDeleting || id !== session.id);
    const items = games.map((kept) => {
      const { label, note } = describeKept(kept);
      const day = new Date(kept.played ?? 0).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
      return { label, note: `${note}, ${day}`, run: () => (isDeleting ? remove(kept) : continueGame(page, kept)) };
    });
    const last = isDeleting || !games.length ? { label: "Done", run: () => sheets.close() } : { label: "Delete one", run: () => listGames(page, true) };
    return { title: isDeleting ? "Delete which?" : "Your games", text: games.length ? [] : ["There are none."], items: [...items, last] };
  });
}

/** @param {Page} page */
function offerOpening(page) {
  const field = make("textarea", { rows: 4, placeholder: "1. e2 e8 2. e3 e7", spellcheck: false });
  page.sheets.open(() => ({
    title: "Open a game",
    text: ["Open a save, a list of moves, a link or a shogi problem."],
    items: [
      { label: "Choose a file", run: chooseFile },
      { label: "Or paste it here", field },
      { label: "Open what is pasted", run: () => tryToOpen("text", () => openText(page, field.value)) },
    ],
  }));
}

/** @param {Page} page */
function offerBackup({ sheets }) {
  sheets.open(() => ({
    title: "Back up",
    text: [
      "Your games, saves and progress are only in this browser.",
      persistence.isGranted ? "It has promised to keep them." : "It may clear them. Safari does after seven days without a visit.",
    ],
    items: [
      { label: "Download everything", run: downloadBackup },
      { label: "Restore from a file", note: "Adds to what is here", run: chooseFile },
    ],
  }));
  persistence.ask().then(() => sheets.refresh());
}

/** @param {Page} page */
function offerImages({ sheets }) {
  const fetchImage = (/** @type {string} */ kind) => () => download(`corridor.${kind}`, unpackFiles("image").get(kind) ?? "");
  sheets.open(() => ({
    title: "For the C64",
    text: ["This is not an emulator. It is the Commodore 64 game’s own code and art, compiled for the browser."],
    items: [{ label: "Download the disk (.d64)", run: fetchImage("d64") }, { label: "Download the cartridge (.crt)", run: fetchImage("crt") }],
  }));
}

/** @param {Page} page */
function offerPageMenu(page) {
  const { session, sheets } = page;
  const { speaker } = session.machine;
  const closingFor = (/** @type {() => void} */ act) => () => {
    sheets.closeAll();
    act();
  };
  const forGame = [
    { label: "Copy a link to this game", run: closingFor(() => sendLink(page, false)) },
    { label: "Download this game", run: () => download(`${session.kept.name}.txt`, session.save()) },
  ];
  sheets.open(() => ({
    title: "Share & files",
    items: [
      ...(session.hasGame() ? forGame : []),
      { label: "Open a game", run: () => offerOpening(page) },
      { label: "Your games", run: () => listGames(page) },
      { label: "Back up or restore", run: () => offerBackup(page) },
      { label: "For the C64", run: () => offerImages(page) },
      { label: "Sound", value: speaker.isMuted ? "Off" : "On", step: () => (speaker.toggle(), sheets.refresh()) },
    ],
    smallPrint: [
      "Quoridor is Mirko Marchesi’s game, published by Gigamic, and Dobutsu shogi is Madoka Kitao’s. Corridor is unofficial, and under the MIT licence.",
    ],
  }));
}

/**
 * Items to go before the open menu's own, among them after `place` of them, and after them.
 * @param {Page | null} page @returns {{ first: MenuItem[], place: number, among: MenuItem[], last: MenuItem[] }}
 */
function pageItems(page) {
  const none = { first: [], place: 0, among: [], last: [] };
  const scene = page?.scene;
  if (!page || !scene) return none;
  const last = [{ label: "Share & files", run: () => offerPageMenu(page) }];
  if (!isTitle(scene) || scene.menu.canClose) return isMainMenu(scene) ? { ...none, last } : none;
  const games = library.list();
  // Whoever has gone on to another program's title wants that game.
  const { firstName, kept } = page.session;
  const unfinished = games.filter(({ name, summary }) => !summary?.isOver && [name, firstName].includes(kept.name));
  const latest = unfinished.find(({ summary }) => summary) ?? unfinished[0];
  const isForTwo = page.session.program?.call.host_side_count?.() === 2;
  return {
    first: latest ? [{ label: "Continue", note: describeKept(latest).label, run: () => continueGame(page, latest) }] : [],
    place: Math.max(1, scene.menu.items.findIndex(({ label }) => label === "New game") + 1),
    among: [
      ...(isForTwo ? [{ label: "Play a friend", run: () => offerFriend(page) }] : []),
      ...(games.length ? [{ label: "Your games", run: () => listGames(page) }] : []),
    ],
    last,
  };
}
