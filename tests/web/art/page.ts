// Puts a part of the studio's source in the page by itself, as `window.studio`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

import type { Visit } from "../browser";
import { ROOT } from "../desktop";

export type Folder = Record<string, string | Buffer>;

export async function addToPage({ page }: Visit, path: string): Promise<void> {
  const options = ["--bundle", "--global-name=studio", "--log-level=error"];
  const script = execFileSync("esbuild", [join(ROOT, "web", path), ...options]).toString();
  await page.evaluate(`${script}; window.studio = studio; 0`);
}

/** Its files by their paths in it, without any C that was made of them. */
export function readFolder(folder: string): Folder {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.\w{2,}$/.test(path))
    .map((path) => join(folder, path));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/** As a project's art, in a form that passes quickly to the page. */
export function packed(art: Folder): [string, string][] {
  return Object.entries(art).map(([path, content]) => [
    `art/${path}`,
    Buffer.from(content).toString("base64"),
  ]);
}
