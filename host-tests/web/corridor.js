// What is under test, whichever browser plays it.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

export const PAGE = pathToFileURL("build/web/index.html").href;

/** The page draws its seeds from Math.random, which the tests fix. */
export const SEED = 12345;

/** What a command of ours prints. @param {string[]} words @param {string} input */
export function corridor(words, input) {
  return execFileSync("build/corridor", [...words, "-"], { input }).toString().trim();
}

/** @param {string} name */
export const programPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`]).toString().trim();

/** Whether ONLY=PATTERN picks a test. @param {string} name */
export const isWanted = (name) => new RegExp(process.env.ONLY ?? "").test(name);
