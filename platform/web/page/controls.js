// The buttons round the board: the row of what to do now, and the tools.
"use strict";

/** A quick reply comes before its "Move now" could be read, so the row waits this long to show it. */
const LULL_FRAMES = 40;

/** @typedef {{ id: string, build: () => HTMLElement, update?: (made: HTMLElement) => void }} Control */

/** A control that stays is left alone, so that a finger on it keeps its hold. @param {HTMLElement} holder @param {Control[]} controls */
function showControls(holder, controls) {
  const present = new Map([...holder.children].map((child) => [child.getAttribute("data-id"), child]));
  for (const [id, child] of present) {
    if (!controls.some((control) => control.id === id)) child.remove();
  }
  controls.forEach(({ id, build, update }, at) => {
    const made = /** @type {HTMLElement} */ (present.get(id) ?? build());
    if (!present.has(id)) made.dataset.id = id;
    if (holder.children[at] !== made) holder.insertBefore(made, holder.children[at] ?? null);
    update?.(made);
  });
}

/** @param {string} text @returns {Control} */
const words = (text, className = "") => ({ id: `words ${className} ${text}`, build: () => make("p", { className }, text) });

/** In an editor a letter may be a piece, so a command goes by way of the menu. @param {InputQueue} queue @param {Scene} scene @param {number} key */
function sendCommand(queue, scene, key) {
  if (scene.mode === "set-up" && scene.menu.items.some((item) => item.key === key)) queue.type("m");
  queue.add({ code: key });
}

class Controls {
  /** The latest with a board. @type {Scene | null} */
  #turn = null;
  #thinkingFrames = 0;
  #hint = { number: 0, text: "" };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.queue = page.session.machine.queue;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#thinkingFrames = isThinking(scene) ? this.#thinkingFrames + 1 : 0;
    const isBetweenTurns = isThinking(scene) ? this.#thinkingFrames < LULL_FRAMES : [this.#turn?.prompt, ""].includes(scene.prompt);
    const lull = !scene.board && isBetweenTurns && this.#turn?.mode === scene.mode ? this.#turn : null;
    if (!lull) this.#turn = scene.board ? scene : null;
    if (scene.board && scene.board.hint !== this.#hint.number) this.#hint = { number: scene.board.hint, text: scene.message };

    const row = element("turn", HTMLElement);
    const controls = scene.menu.isOpen ? [] : this.#rowFor(lull ?? scene, Boolean(lull));
    showControls(row, controls);
    row.classList.toggle("lull", Boolean(lull));
    row.classList.toggle("crowded", controls.filter(({ id }) => id.startsWith("key")).length > 2);
    const shown = lull ?? scene;
    showControls(element("tools", HTMLElement), hasTools(shown) && !scene.menu.isOpen ? this.#toolsFor(shown) : []);
  }

  /** @param {Scene} scene @param {boolean} isLull @returns {Control[]} */
  #rowFor(scene, isLull) {
    const { device } = this.queue;
    const keys = keyButtonsOf(scene, device);
    if (scene.board && (device === "mouse" || device === "finger")) {
      return [...this.#handOf(scene.board), this.#adviceOn(scene.board, isLull, scene.message), ...keys.map((key) => this.#keyControl(key, false))];
    }
    if (scene.isEntry && device === "finger") {
      const entry = { id: `entry ${questionOf(scene)}`, build: () => buildEntry(this.page, scene) };
      return [entry, ...keys.filter(({ code }) => code === INPUT.escape).map((key) => this.#keyControl(key, false))];
    }
    const offer = scene.board ? null : linkOffer(this.page, scene);
    const notes = scene.keys.filter(({ kind }) => kind === PROMPT.note).slice(0, 1);
    // The first key that leads onward is the one that most players want.
    const onward = scene.board || offer || isThinking(scene) || keys.some(({ code }) => code === 32)
      ? undefined
      : keys.find(({ code }) => code === INPUT.return || "+-xn".includes(String.fromCharCode(code)));
    const inOrder = keys.some(({ code }) => code === INPUT.left) && keys[0].code === INPUT.return ? [...keys].reverse() : keys;
    return [
      ...(offer ? [offer] : []),
      ...notes.map(({ label }) => words(label)),
      ...inOrder.map((key) => this.#keyControl(key, key === onward)),
    ];
  }

  /** @param {KeyButton} key @param {boolean} isPrimary @returns {Control} */
  #keyControl({ label, code, keyName, icon }, isPrimary) {
    const namesKeys = this.queue.device === "keys" || this.queue.device === "pad";
    const sign = () => (namesKeys ? ornament("kbd", keyName) : icon !== undefined && ornament("span", icon, "icon"));
    return {
      id: `key ${label} ${code} ${isPrimary} ${namesKeys && keyName}`,
      build: () => make("button", { className: isPrimary ? "primary" : "", onclick: () => code && this.queue.add({ code }) },
        ...(code === INPUT.right && !namesKeys ? [label, sign()] : [sign(), label])),
    };
  }

  /** touch.js takes their taps and drags. @param {SceneBoard} board @returns {Control[]} */
  #handOf({ hand, isHandEmpty }) {
    return hand.map(({ name, isHeld }, piece) => ({
      id: `hand ${name}`,
      build: () => {
        const picture = ornament("span", name.length > 1 ? "" : name, `piece ${name.toLowerCase().replace(" ", "-")}`);
        const onclick = (/** @type {MouseEvent} */ event) => event.detail || this.queue.point(POINTER.pick, piece);
        const button = named(make("button", { className: "hand", onclick }, picture), name);
        button.dataset.piece = String(piece);
        return button;
      },
      update: (button) => {
        button.toggleAttribute("disabled", isHandEmpty);
        if (button.getAttribute("aria-pressed") !== String(isHeld)) button.setAttribute("aria-pressed", String(isHeld));
      },
    }));
  }

  /** The green button, or else the hint, or else a tip. @param {SceneBoard} board @param {boolean} isLull @param {string} message @returns {Control} */
  #adviceOn({ action, hint, tip, hand }, isLull, message) {
    if (isLull) return words("");
    if (!action) return hint && this.#hint.text !== message ? words(this.#hint.text, "hint") : words(tip);
    const className = `primary${hand.length ? " apart" : ""}`;
    const onclick = () => this.queue.point(POINTER.confirm);
    return { id: "confirm", build: () => make("button", { className, onclick }), update: (button) => setText(button, action) };
  }

  /** @param {Scene} scene @returns {Control[]} */
  #toolsFor(scene) {
    const namesKeys = this.queue.device === "keys" || this.queue.device === "mouse";
    const menuKey = "m".charCodeAt(0);
    return [...toolsOf(scene), { label: "Menu", key: menuKey }].map(({ label, key }) => ({
      id: `tool ${label} ${namesKeys && key}`,
      build: () => make("button", { onclick: () => this.#useTool(label) },
        make("span", {},
          ornament("span", iconCharacter(TOOL_ICONS[label] ?? "play"), "icon"),
          namesKeys && key > 0 && ornament("kbd", String.fromCharCode(key).toUpperCase())),
        plainerLabel(scene, label)),
      update: (button) => button.toggleAttribute("disabled", !key || !areToolsLive(scene)),
    }));
  }

  /** By how the game stands now, which in a lull is not what the buttons show. @param {string} label */
  #useTool(label) {
    const { scene } = this.page;
    if (!scene || !areToolsLive(scene)) return;
    const key = toolsOf(scene).find((tool) => tool.label === label)?.key;
    if (label === "Menu") this.queue.type("m");
    else if (key) sendCommand(this.queue, scene, key);
  }
}
