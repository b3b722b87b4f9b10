// share ROOT MODULE FILE: writes the module's first game as one page that needs no other file.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import * as esbuild from "esbuild";

import { reasonOf } from "../src/base/dom";
import { escape } from "../src/base/svg";
import { readCatalog } from "../src/virtual/catalog";
import { fillPage } from "./markup";
import { compileModule } from "./module";

const [root = "", modulePath = "", file = ""] = process.argv.slice(2);

async function bundle(source: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "web", source)],
    bundle: true,
    target: "es2022",
    minify: true,
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0]?.text ?? "";
}

try {
  const {
    title = "",
    author = "",
    instructions = "",
  } = readCatalog(await compileModule(modulePath)).games[0] ?? {};
  const page = await fillPage(root, "share.html", {
    title: escape(title),
    author: author && `by ${escape(author)}`,
    instructions: escape(instructions),
    style: `<style>${await bundle("styles/share.css")}</style>`,
    scripts: [
      `<script type="text/plain" id="weecade-module">${await readFile(modulePath, "base64")}</script>`,
      `<script>${await bundle("src/share.ts")}</script>`,
      `<!-- Made with weecade.\n\n${await readFile(join(root, "LICENSE"), "utf8")}-->`,
    ].join("\n"),
  });
  await writeFile(file, page);
  console.log(`Built ${file}. Open it in a browser, or upload it to itch.io as an HTML game.`);
} catch (error) {
  console.error(`site: ${reasonOf(error)}`);
  process.exitCode = 1;
}
