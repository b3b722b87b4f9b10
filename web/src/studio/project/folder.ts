// A game as a folder that builds with make, on its way out and back in.
import type { Catalog } from "../../virtual/catalog";
import type { Kit } from "../kit";
import { baseName, bytesOf, type Files, isCode, isSource, textOf } from "./files";
import type { Draft, Project } from "./project";
import { gameName, withName } from "./starts";
import { zip } from "./zip";

/** With no folder named for weecade, it looks on the PATH. */
function usualMakefile(kit: Kit, name: string): string {
  return withName(kit.files["starter/Makefile"] ?? "", name).replace(" @BIN@", "");
}

export function zipFolder(kit: Kit, { name, files, game }: Project): Uint8Array<ArrayBuffer> {
  const own = files.get("Makefile");
  const makefile = own ? textOf(own) : usualMakefile(kit, name);
  const all = new Map(files)
    .set("Makefile", bytesOf(makefile.replace(/(?<=^export GAMES *= *)\w+/m, game.symbol)))
    .set(".gitignore", bytesOf(kit.files["starter/.gitignore"] ?? ""));
  return zip(name, all, 9);
}

export interface Folder {
  folder: string;
  files: Files;
}

/** Takes off the folders that all the paths share, or that many, and gives the innermost's name. */
export function unwrap(files: Files, levels = Infinity, folder = ""): Folder {
  const [first = ""] = files.keys();
  const top = first.slice(0, first.indexOf("/") + 1);
  const isShared = top !== "" && [...files.keys()].every((path) => path.startsWith(top));
  if (!isShared || levels === 0) return { folder, files };
  const inner = [...files].map(([path, bytes]) => [path.slice(top.length), bytes] as const);
  return unwrap(new Map(inner), levels - 1, top.slice(0, -1));
}

/** The studio makes the art's C afresh, so it takes in no copy of it. */
export function isConvertedArt(path: string, bytes: Uint8Array): boolean {
  return /^art\.[ch]$/.test(baseName(path)) && textOf(bytes).includes("Made by `weecade art`");
}

export function isGameFolder(files: Files): boolean {
  return [...files].some(([path, bytes]) => isSource(path) && !isConvertedArt(path, bytes));
}

/** Code is kept in UTF-8, which is all that a compiler reads. */
export function asKept(path: string, bytes: Uint8Array): Uint8Array {
  return isCode(path) ? bytesOf(textOf(bytes)) : bytes;
}

function firstGoodName(catalog: Catalog, names: string[]): string {
  for (const name of names) {
    try {
      return gameName(catalog, name);
    } catch {
      continue;
    }
  }
  return "game";
}

/** It leaves out what a build or a download will make again. */
export function readFolder(catalog: Catalog, kit: Kit, { folder, files }: Folder): Draft {
  if (!isGameFolder(files)) throw new Error("That has no .c or .cpp file, so it is not a game.");
  const own = textOf(files.get("Makefile") ?? new Uint8Array());
  const name = firstGoodName(catalog, [/^\tweecade-game (\w+)/m.exec(own)?.[1] ?? "", folder]);
  const isMade = (path: string, bytes: Uint8Array) =>
    path === "Makefile"
      ? own === usualMakefile(kit, name)
      : path.startsWith("build/") || isConvertedArt(path, bytes);
  const kept = [...files].filter(([path, bytes]) => !isMade(path, bytes));
  return { name, files: new Map(kept.map(([path, bytes]) => [path, asKept(path, bytes)])) };
}
