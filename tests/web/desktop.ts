// The files and programs that the page is compared with.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Stats as PageStats } from "../../web/src/virtual/run";

export const ROOT = process.env.WEECADE_ROOT ?? "";
export const BUILD = process.env.WEECADE_BUILD_DIR ?? "";
export const WEECADE = process.env.WEECADE_COMMAND ?? "";

const scratch = mkdtempSync(join(tmpdir(), "weecade-web-"));
process.on("exit", () => {
  rmSync(scratch, { recursive: true, force: true });
});
let files = 0;

export function scratchPath(name: string): string {
  return join(scratch, `${++files}-${name}`);
}

export interface Stats extends PageStats {
  panel: string;
  level: number;
  violations: number;
}

export function runOnDesktop(...options: string[]): Stats {
  const output = execFileSync(WEECADE, ["run", "--headless", "--stats", ...options]);
  return JSON.parse(output.toString()) as Stats;
}

/** tests/cart builds these. */
export function cart(name: string): Buffer {
  return readFileSync(join(WEECADE, "..", "carts", `${name}.wee`));
}

/** The console's answer, by name, on the desktop's virtual board. */
export function askConsole(command: string, ...options: string[]): Map<string, string> {
  const run = ["run", "--headless", "--console", ...options];
  const output = execFileSync(WEECADE, run, { input: `${command}\n`, stdio: "pipe" }).toString();
  return new Map(
    [...output.matchAll(/^([\w-]+): (.*)$/gm)].map(([, name = "", value = ""]) => [name, value]),
  );
}

/** A set with one row of bricks in each level. */
export function levelSet(...titles: string[]): string {
  const empty = "..............\n";
  const bricks = empty.repeat(3) + "dddddddddddddd\n" + empty.repeat(14);
  return titles
    .map((title) => `Level:\ntest\n${title}\nBricks:\n${bricks}Bonus:\n${empty.repeat(18)}`)
    .join("");
}
