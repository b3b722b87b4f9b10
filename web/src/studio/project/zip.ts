import { unzipSync, zipSync } from "fflate";

import { checkRoom, type Files } from "./files";

/** What builds, editors and systems leave in a folder. The outermost may itself be called build. */
export function isLitter(path: string): boolean {
  return /\/build\/|(^|\/)(\.|__MACOSX\/|(Thumbs\.db|desktop\.ini)$)/.test(path);
}

export function zip(folder: string, files: Files, level: 0 | 9): Uint8Array<ArrayBuffer> {
  const entries = [...files].map(([path, bytes]) => [`${folder}/${path}`, bytes] as const);
  return zipSync(Object.fromEntries(entries), { level });
}

/** It refuses one that is too large before it unpacks that much. */
export function unzip(bytes: Uint8Array): Files {
  const plain = (path: string) => path.replaceAll("\\", "/"); // as Windows may write them
  let [count, size] = [0, 0];
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (plain(name).endsWith("/") || isLitter(plain(name))) return false;
        checkRoom(++count, (size += originalSize));
        return true;
      },
    });
    return new Map(Object.entries(files).map(([path, content]) => [plain(path), content]));
  } catch {
    checkRoom(count, size);
    throw new Error("The zip file is damaged.");
  }
}
