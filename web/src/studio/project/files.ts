// A game's files, laid out as in its folder on a desktop.

/** By path. The bytes are never changed in place, so an unchanged file is the same object. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** `undefined` removes a file. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export const FILES_MAX = 500;
const MEGABYTES_MAX = 16;
export const BYTES_MAX = MEGABYTES_MAX << 20;

export const isSource = (path: string) => /\.(c|cpp)$/.test(path);
export const isCode = (path: string) => /\.(c|cpp|h|hpp|inc)$/i.test(path);
export const isPicture = (path: string) => /\.png$/i.test(path);
export const isArt = (path: string) => /\.(png|tm[xj]|ts[xj]|t[xj]|json|hex|gpl)$/i.test(path);

/** The build makes these two from the rest of art/. */
export const isMadeFromArt = (path: string) => /^art\/art\.[ch]$/.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** One that every system can store, and that neither a compiler nor make takes for anything else. */
export function isGoodPath(path: string): boolean {
  const isGoodPart = (part: string) =>
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .,+()-]*(?<![ .])$/u.test(part);
  return path.length <= 200 && path.split("/").every(isGoodPart) && !/(^|\/)build\//.test(path);
}

export function checkRoom(count: number, size: number): void {
  if (count > FILES_MAX || size > BYTES_MAX) {
    throw new Error(
      `A game can have ${FILES_MAX} files and ${MEGABYTES_MAX} MB, and this is more.`,
    );
  }
}

export function checkFiles(files: Files): void {
  checkRoom(
    files.size,
    [...files.values()].reduce((size, { length }) => size + length, 0),
  );
  // Windows and macOS ignore letter case, and no system has a file and a folder of one name.
  const seen = new Map([...files.keys()].map((path) => [path.toLowerCase(), path]));
  for (const path of files.keys()) {
    if (!isGoodPath(path)) {
      throw new Error(
        `“${path}” cannot name a file here: use letters, digits, spaces and _ - . , + ( ).`,
      );
    }
    const parts = path.toLowerCase().split("/");
    const rivals = parts.map((_, index) => seen.get(parts.slice(0, index + 1).join("/")));
    const rival = rivals.find((other) => other !== undefined && other !== path);
    if (rival) throw new Error(`${path} and ${rival} cannot both be in one folder.`);
  }
}

export function changed(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) result.set(path, bytes);
    else result.delete(path);
  }
  return result;
}

export function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a?.length === b?.length && a?.every((byte, at) => byte === b?.[at]) === true);
}

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

const UTF_16: Record<string, string | undefined> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** As editors on any system save it, with plain line ends. */
export function textOf(bytes: Uint8Array): string {
  const encoding = UTF_16[bytes.subarray(0, 2).join()] ?? "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}

export function isText(bytes: Uint8Array): boolean {
  return !textOf(bytes.subarray(0, 4096)).includes("\0");
}
