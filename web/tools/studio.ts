// Adds what the Make tab fetches when it needs it: studio/, and the compiler in compiler/.
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import * as esbuild from "esbuild";
import { zipSync } from "fflate";

import type { Kit } from "../src/studio/kit";
import { gamePageTemplate } from "./markup";
import { readFolder, readStarts } from "./starts";

const KIT_FILES = ["src/weecade.h", "src/cart/layout.h", "starter/Makefile", "starter/.gitignore"];

export const COMPILER_LICENSE = `@yowasp/clang

The compiler is LLVM's Clang and LLD with libc++, under the Apache License 2.0 with LLVM Exceptions
(https://llvm.org/LICENSE.txt), and wasi-libc, under that licence or the MIT licence.
`;

/** Hosts seldom compress such files themselves. It is slow, so the result is kept in `work`. */
async function packCompiler(work: string): Promise<{ version: string; packed: string }> {
  const clang = join(work, "node_modules/@yowasp/clang");
  const manifest = await readFile(join(clang, "package.json"), "utf8");
  const { version } = JSON.parse(manifest) as { version: string };
  const packed = join(work, `compiler-${version}`);
  if (existsSync(packed)) return { version, packed };
  await mkdir(`${packed}.part`, { recursive: true });
  for (const [name, bytes] of await readFolder(join(clang, "gen"))) {
    if (!name.endsWith(".js")) await writeFile(`${packed}.part/${name}.zz`, deflateSync(bytes));
  }
  await rename(`${packed}.part`, packed);
  return { version, packed };
}

async function addCompiler(root: string, work: string, site: string): Promise<Kit["compiler"]> {
  const { version, packed } = await packCompiler(work);
  await cp(packed, join(site, "compiler", version), { recursive: true });
  await esbuild.build({
    entryPoints: [join(root, "web/src/studio/compiler/worker.ts")],
    nodePaths: [join(work, "node_modules")],
    external: ["node:*"],
    outdir: join(site, "studio"),
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    logLevel: "silent",
  });
  const names = await readdir(packed);
  let size = 0;
  for (const name of names) size += (await stat(join(packed, name))).size;
  return { version, files: names.length, size };
}

export async function addStudio(root: string, work: string, site: string): Promise<void> {
  const studio = join(site, "studio");
  await mkdir(studio);
  const kit: Kit = { files: {}, starts: [], compiler: await addCompiler(root, work, site) };
  const cartFiles = (await readdir(join(root, "cart"))).map((name) => `cart/${name}`);
  for (const path of [...KIT_FILES, ...cartFiles]) {
    kit.files[path] = await readFile(join(root, path), "utf8");
  }
  for (const { files, ...start } of await readStarts(root)) {
    kit.starts.push(start);
    const zip = zipSync(Object.fromEntries(files), { mtime: "2000-01-01" });
    await writeFile(join(studio, `${start.id}.zip`), zip);
  }
  await writeFile(join(studio, "kit.json"), JSON.stringify(kit));
  await writeFile(join(studio, "game-page.txt"), await gamePageTemplate(root));
  await cp(join(work, "module/art.wasm"), join(studio, "art.wasm"));
  const png = "node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm";
  await cp(join(work, png), join(studio, "png.wasm"));
}
