// Drives the system's own Firefox, which Playwright cannot, by Firefox's Marionette protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { programPath } from "./corridor.js";

/** Port 0 has it choose a free one, and write that in the profile. The rest keep it off the network. */
const PREFERENCES = { "marionette.port": 0, "network.dns.disabled": true, "network.captive-portal-service.enabled": false };

/** Each is its length in bytes, a colon, and JSON. @param {import("node:net").Socket} socket */
async function* packetsFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start; (start = bytes.indexOf(":") + 1) && bytes.length >= start + parseInt(bytes.toString()); ) {
      const end = start + parseInt(bytes.toString());
      yield JSON.parse(bytes.subarray(start, end).toString());
      bytes = bytes.subarray(end);
    }
  }
}

/** @param {(command: (name: string, parameters?: object) => Promise<any>) => Promise<void>} body */
export async function withFirefox(body) {
  const profile = mkdtempSync(join(tmpdir(), "corridor-firefox-"));
  const portFile = join(profile, "MarionetteActivePort");
  writeFileSync(join(profile, "user.js"), Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  const firefox = spawn(process.env.FIREFOX ?? programPath("firefox-esr"), ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
    env: { ...process.env, HOME: profile },
  });
  const exited = once(firefox, "exit");
  try {
    while (!existsSync(portFile) || !readFileSync(portFile).length) {
      if (firefox.exitCode !== null) throw new Error("Firefox did not start");
      await sleep(100);
    }
    const socket = connect(Number(readFileSync(portFile, "utf8")), "127.0.0.1");
    const packets = packetsFrom(socket);
    await packets.next(); // its greeting
    const command = async (/** @type {string} */ name, parameters = {}) => {
      const packet = JSON.stringify([0, 0, name, parameters]);
      socket.write(`${Buffer.byteLength(packet)}:${packet}`);
      const [, , error, result] = (await packets.next()).value;
      if (error) throw new Error(`${name}: ${error.message}`);
      return result?.value;
    };
    await command("WebDriver:NewSession");
    await body(command).finally(() => socket.destroy());
  } finally {
    firefox.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
