// Playing a friend by link. There is no server: each link holds the whole game so far.
"use strict";

const OWN_NAME_KEY = "name";
const RESIGNATIONS = ["0-1", "1-0"]; // by the side that resigns

/** @param {Page} page */
function offerFriend({ session, sheets }) {
  const fields = [nameField(storage.read(OWN_NAME_KEY) ?? ""), nameField("")];
  let side = 0;

  async function begin() {
    const names = [];
    for (const field of fields) {
      const name = readLetters(field);
      if (name === null) return;
      const fault = faultOfName(name) || (name.toLowerCase() === names[0]?.toLowerCase() && "The two names must differ");
      if (fault) return notify(`${fault}.`), field.focus();
      names.push(name);
    }
    const { program } = session;
    if (!program) return;
    storage.write(OWN_NAME_KEY, names[0]);
    const start = program.string(program.call.host_chosen_start());
    const friend = { id: newId(), side };
    const game = { name: program.name, text: start && `[Position "${start}"]`, friend };
    await session.run(await session.prepare(game, side ? names.reverse() : names), { friend });
    sheets.closeAll();
  }

  sheets.open(() => ({
    title: "Play a friend",
    text: ["After each move, you send a link. Your friend opens it, moves, and sends one back."],
    items: [
      { label: "Your name", field: fields[0] },
      { label: "Their name", field: fields[1] },
      { label: "Starts", value: side ? "Your friend" : "You", step: () => ((side ^= 1), sheets.refresh()) },
      { label: "Start the game", isLead: true, run: begin },
    ],
  }));
  if (session.machine.queue.device !== "finger") fields[0].focus();
}

/** By a phone's share sheet, or else the clipboard, or else by hand. @param {Page} page @param {boolean} isForFriend */
async function sendLink({ session, sheets }, isForFriend) {
  const url = writeLink(session.kept, session.kept.name === session.firstName, isForFriend);
  const name = friendName(session.kept);
  try {
    if (session.machine.queue.device === "finger" && "share" in navigator && location.protocol !== "file:") return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    notify(isForFriend ? `The link is copied. Send it to ${name}.` : "The link is copied.");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const field = make("textarea", { value: url, readOnly: true, rows: 5 });
    sheets.open(() => ({ title: "Copy this link", items: [{ label: "The link", field }] }));
    field.select();
  }
}

/** @param {Kept} kept */
const friendName = ({ friend, summary }) => (friend && summary?.players[1 - friend.side].name) ?? "";

/** The button that sends the link, once it is the friend's turn to see it. @param {Page} page @param {Scene} scene @returns {Control | null} */
function linkOffer(page, scene) {
  const { kept } = page.session;
  if (scene.mode !== "play" || !areToolsLive(scene) || !kept.friend || !kept.summary) return null;
  if (!kept.summary.isOver && kept.summary.mover === kept.friend.side) return null;
  const label = kept.summary.isOver ? "Send the result" : `Send link to ${friendName(kept)}`;
  return {
    id: `link ${label}`,
    build: () => make("button", { className: "primary", onclick: () => sendLink(page, true) }, ornament("span", iconCharacter("send")), label),
  };
}

/** How a link differs from the game that is kept, or "" if one only goes on from the other. @param {Kept} ours @param {Kept} theirs */
function contradiction(ours, theirs) {
  const [mine, sent] = [ours.moves ?? [], theirs.moves ?? []];
  const at = mine.findIndex((move, ply) => ply < sent.length && move !== sent[ply]);
  const resignation = RESIGNATIONS[ours.friend?.side ?? 0];
  if (positionIn(ours.text ?? "") !== positionIn(theirs.text ?? "")) return "It starts from another position.";
  if (mine[at] === resignation) return "You had resigned.";
  if (at >= 0) return `At move ${Math.floor(at / 2) + 1} it has ${sent[at]}, where your game has ${mine[at]}.`;
  return sent.includes(resignation) && !mine.includes(resignation) ? "It says that you resigned." : "";
}

/** @param {Page} page @param {Program} program holding the link's game @param {Friend} friend */
async function openFromFriend({ session, sheets }, program, friend) {
  const sent = await session.describe(program, friend);
  if (sent.summary?.players.length !== 2) throw new Refusal("That game is not played by link");
  const copies = library.list().filter((kept) => kept.name === sent.name && kept.friend?.id === friend.id);
  const ours = copies.filter((kept) => kept.friend?.side === friend.side);
  const agreeing = ours.find((kept) => !contradiction(kept, sent));
  const gained = (sent.moves?.length ?? 0) - (agreeing?.moves?.length ?? 0);

  if (agreeing && gained > 0) {
    await session.run(program, { id: agreeing.id, friend });
    const newPlies = sent.summary.plies - (agreeing.summary?.plies ?? 0);
    if (newPlies > Number(agreeing.summary?.mover !== friend.side)) notify("This link holds a move of yours that was not made in this browser.");
  } else if (agreeing) {
    await session.open(agreeing);
    if (gained) notify("That link is from earlier in the game. This is how it stands now.");
  } else {
    const known = ours[0] ?? copies[0];
    if (known) await session.open(known);
    const name = known && friendName(known);
    const isWanted = !known || await (ours.length
      ? sheets.ask("The link disagrees", `This link contradicts your game with ${name}. ${contradiction(known, sent)}`, "Keep to my game", "Open the link’s game too")
      : sheets.ask("Your own link", `This is a link that you made for ${name}.`, "Back to my game", `Open it as ${name}`));
    if (isWanted) await session.run(program, { friend });
  }
}
