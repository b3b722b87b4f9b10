// What `weecade art` does to a game's folder, done to a project's files.
import type { Files } from "../project/files";
import { artPaths, Converter } from "./converter";

export interface Converted {
  /** art/art.c and art/art.h, or nothing if there is no art or a problem. */
  made: Map<string, Uint8Array>;
  /** Whole lines. */
  notes: string;
  problem: string;
}

/** `prefix` goes into the C as it is. It rejects only if the converter cannot be run. */
export async function convertArt(files: Files, prefix: string): Promise<Converted> {
  const made = new Map<string, Uint8Array>();
  if (artPaths(files).length === 0) return { made, notes: "", problem: "" };
  const results = (await Converter.start()).run("convert", prefix, files);
  for (const [name, bytes] of results) if (name.startsWith("art.")) made.set(`art/${name}`, bytes);
  const text = (name: string) => new TextDecoder().decode(results.get(name));
  return { made, notes: text("notes"), problem: text("problem") };
}
