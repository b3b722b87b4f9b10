// Puts the pages together from their templates.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import * as esbuild from "esbuild";

import { fill } from "../src/base/template";

const read = (root: string, file: string) => readFile(join(root, "web", file), "utf8");

async function bundle(root: string, source: string): Promise<string> {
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

export async function mainPage(root: string): Promise<string> {
  return fill(await read(root, "index.html"), {
    bench: await read(root, "bench.html"),
    studio: await read(root, "studio.html"),
  });
}

/** The page that holds one game, with all but that game filled in. */
export async function gamePageTemplate(root: string): Promise<string> {
  return fill(await read(root, "share.html"), {
    bench: await read(root, "bench.html"),
    style: `<style>${await bundle(root, "styles/share.css")}</style>`,
    script: `<script>${await bundle(root, "src/share.ts")}</script>`,
    license: `<!-- Made with weecade.\n\n${await readFile(join(root, "LICENSE"), "utf8")}-->`,
  });
}
