// The games that the studio can start from. Each is made to look like starter/, with the word
// "starter" wherever the maker's name for it will go.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";

import type { Start } from "../src/studio/kit";

export interface StartWithFiles extends Start {
  files: Map<string, Buffer>;
}

const DEFINITION = /^const wee_game (\w+) =/gm;
const WEE_NAME = /\b(?:wee|WEE)_\w+/g;
const CODE = /\.[ch]$/;

export async function readFolder(folder: string, prefix = ""): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    const whole = join(folder, path);
    if ((await stat(whole)).isFile()) files.set(prefix + path, await readFile(whole));
  }
  return files;
}

function rewriteCode(files: Map<string, Buffer>, rewrite: (code: string) => string) {
  return new Map(
    [...files].map(([path, bytes]) => [
      path,
      CODE.test(path) ? Buffer.from(rewrite(bytes.toString())) : bytes,
    ]),
  );
}

/** A step is a section with a .c file in it. It keeps the files of the sections before it. */
async function readSteps(page: string, art: Map<string, Buffer>): Promise<StartWithFiles[]> {
  const sections = (await readFile(page, "utf8")).split(/^##? /m).slice(1);
  const files = new Map(art);
  const steps: StartWithFiles[] = [];
  let name = "";
  for (const section of sections) {
    const blocks = [...section.matchAll(/^```c\n\/\* (\S+) \*\/\n(.*?)^```$/gms)];
    for (const [, path = "", code = ""] of blocks) {
      if (path.endsWith(".c")) name = basename(path, ".c");
      const unnamed = code
        .replace(`${name}_game`, "starter_game")
        .replace(`"${name}"`, '"starter"');
      files.set(path.endsWith(".c") ? "starter.c" : path, Buffer.from(unnamed));
    }
    if (!blocks.some(([, path]) => path?.endsWith(".c"))) continue;
    const [title = ""] = section.split("\n", 1);
    const id = `${name}-${steps.length + 1}`;
    steps.push({ id, title, group: "step", name, files: new Map(files) });
  }
  // A tutorial of one step goes by its own title.
  const [title = ""] = sections[0]?.split("\n", 1) ?? [];
  return steps.length === 1 ? steps.map((step) => ({ ...step, title })) : steps;
}

function wordsIn(text: string): Set<string> {
  return new Set(text.match(WEE_NAME));
}

function codeIn(files: Map<string, Buffer>): string {
  return [...files].flatMap(([path, bytes]) => (CODE.test(path) ? [bytes] : [])).join("\n");
}

/** Its own names lose weecade's prefix, so that it can be built in beside the original. */
function renamer(folder: string, game: string, api: Set<string>, shared: Set<string>) {
  const rename = (word: string) => {
    if (api.has(word)) return word;
    if (word === `wee_${game}`) return "starter_game";
    const prefix = shared.has(word) ? "shared_" : "my_";
    const old = new RegExp(`^wee_(${folder}_)?`, "i");
    return word.replace(old, word.startsWith("wee") ? prefix : prefix.toUpperCase());
  };
  const naming = new RegExp(`(\\.name = )"${game}"(,\\s*\\.title = )"[^"]*"`);
  return (code: string) =>
    code
      .replace(naming, '$1"starter"$2"STARTER"')
      .replaceAll('"../ball/', '"ball/')
      .replace(WEE_NAME, rename);
}

async function readOwnGames(root: string): Promise<StartWithFiles[]> {
  const games = join(root, "src/games");
  const api = wordsIn(await readFile(join(root, "src/weecade.h"), "utf8"));
  const ball = await readFolder(join(games, "ball"), "ball/");
  const starts: StartWithFiles[] = [];
  for (const folder of await readdir(games)) {
    const own = await readFolder(join(games, folder));
    for (const made of ["art/art.c", "art/art.h"]) own.delete(made);
    const code = codeIn(own);
    const all = code.includes('"../ball/') ? new Map([...own, ...ball]) : own;
    for (const [, symbol = ""] of code.matchAll(DEFINITION)) {
      const id = symbol.replace("wee_", "");
      const files = rewriteCode(all, renamer(folder, id, api, wordsIn(codeIn(ball))));
      starts.push({ id, title: id, group: "game", name: `my_${id}`, files });
    }
  }
  return starts;
}

export async function readStarts(root: string): Promise<StartWithFiles[]> {
  const starter = new Map([["starter.c", await readFile(join(root, "starter/starter.c"))]]);
  const art = await readFolder(join(root, "docs/images/kit/hop-art"), "art/");
  return [
    { id: "starter", title: "The starter", group: "step", name: "hello", files: starter },
    ...(await readSteps(join(root, "docs/make/tutorial.md"), new Map())),
    ...(await readSteps(join(root, "docs/make/tutorial-platformer.md"), art)),
    ...(await readOwnGames(root)),
  ];
}
