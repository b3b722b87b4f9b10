// build ROOT BUILD [studio]: puts the page together in BUILD/site. A failure leaves the last one.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import * as esbuild from "esbuild";

import { readCatalog } from "../src/virtual/catalog";
import { reasonOf } from "../src/base/dom";
import { addFirmware } from "./firmware";
import { mainPage } from "./markup";
import { addStudio, COMPILER_LICENSE } from "./studio";

const [root = "", build = "", extra] = process.argv.slice(2);
const hasStudio = extra === "studio";
const work = join(build, "web");
const draft = join(work, "draft");
const site = join(build, "site");
const modulePath = join(work, "module/weecade.wasm");

async function bundle(): Promise<void> {
  await esbuild.build({
    entryPoints: { main: join(root, "web/src/main.ts"), style: join(root, "web/styles/style.css") },
    define: { HAS_STUDIO: String(hasStudio) },
    nodePaths: [join(work, "node_modules")],
    absWorkingDir: work,
    alias: { "web-tools-flash": "esp-web-tools/dist/flash.js" },
    outdir: draft,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    logLevel: "silent",
  });
}

/** It names the files to keep for playing offline, and changes whenever one of them does. */
async function addWorker(): Promise<void> {
  const entries = await readdir(draft, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  // Of the chunks, only those that main.js needs in order to start: the rest are kept once used.
  const main = await readFile(join(draft, "main.js"), "utf8");
  files.push(
    ...[...main.matchAll(/(?:from|import)"\.\/(chunks\/[^"]+)"/g)].map(([, path = ""]) => path),
  );
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(await readFile(join(draft, file)));
  await esbuild.build({
    entryPoints: [join(root, "web/src/offline.ts")],
    define: {
      VERSION: JSON.stringify(hash.digest("hex")),
      FILES: JSON.stringify(["./", ...new Set(files)]),
    },
    outdir: draft,
    bundle: true,
    minify: true,
    logLevel: "silent",
  });
}

/** Ours, and that of every installed package but the bundler. */
async function licenses(): Promise<string> {
  const packages = join(work, "node_modules");
  const texts = [`weecade\n\n${await readFile(join(root, "LICENSE"), "utf8")}`];
  for (const path of (await readdir(packages, { recursive: true })).sort()) {
    if (/^licen[cs]e/i.test(basename(path)) && !path.includes("esbuild")) {
      texts.push(`${dirname(path)}\n\n${await readFile(join(packages, path), "utf8")}`);
    }
  }
  if (hasStudio) texts.push(COMPILER_LICENSE);
  return texts.join(`\n${"-".repeat(80)}\n`);
}

try {
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft);
  const { chips } = await readCatalog(await readFile(modulePath));
  const flashable = await addFirmware(root, join(build, "firmware"), draft, chips);
  await bundle();
  if (hasStudio) await addStudio(root, work, draft);
  await writeFile(join(draft, "licenses.txt"), await licenses());
  const statics = ["app.webmanifest", "logo.svg", "icon.svg", "icon.png"].map((name) =>
    join(root, "web", name),
  );
  for (const path of [...statics, modulePath]) {
    await writeFile(join(draft, basename(path)), await readFile(path));
  }
  await writeFile(join(draft, "index.html"), await mainPage(root));
  await addWorker();
  await rm(site, { recursive: true, force: true });
  await rename(draft, site);
  const firmware = flashable.join(", ") || "no chip (make firmware adds it)";
  console.log(`The page is in ${site}, with firmware for ${firmware}.`);
} catch (error) {
  console.error(`site: ${reasonOf(error)}`);
  process.exitCode = 1;
}
