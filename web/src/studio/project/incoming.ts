// Files, folders and zips that are dropped or chosen.
import { baseName, checkRoom, type Files, isArt, isCode } from "./files";
import { asKept, isConvertedArt, unwrap } from "./folder";
import { isLitter, unzip } from "./zip";

/** By path, which has a folder only if a folder was given. */
export type Given = [path: string, file: File][];

async function addEntry(entry: FileSystemEntry, given: Given): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (isLitter(entry.isDirectory ? `${path}/` : path)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => {
      (entry as FileSystemFileEntry).file(...ends);
    });
    checkRoom(given.push([path, file]), 0);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readSome = () =>
    new Promise<FileSystemEntry[]>((...ends) => {
      reader.readEntries(...ends);
    });
  for (let some; (some = await readSome()).length > 0;) {
    for (const inner of some) await addEntry(inner, given);
  }
}

/** Call it during the event, after which the browser empties `transfer`. */
export async function dropped(transfer: DataTransfer): Promise<Given> {
  const items = [...transfer.items].map(
    (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const,
  );
  const given: Given = [];
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await addEntry(entry, given);
    else if (file) given.push([file.name, file]);
  }
  return given;
}

export function chosen(files: File[]): Given {
  const given: Given = files.map((file) => [file.webkitRelativePath || file.name, file]);
  return given.filter(([path]) => !isLitter(path));
}

/** A zip counts as a folder of its name. */
export async function readGiven(given: Given): Promise<Files> {
  checkRoom(
    given.length,
    given.reduce((size, [, file]) => size + file.size, 0),
  );
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of given) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const [, folder] = /^([^/]*)\.zip$/i.exec(path) ?? [];
    if (folder === undefined) files.set(path, bytes);
    else for (const [inner, content] of unzip(bytes)) files.set(`${folder}/${inner}`, content);
  }
  return files;
}

/** Art counts only in art/, and code only with its extension in lower case. */
export function usualPlace(given: string): string {
  const path = given.replace(/\.(c|cpp)$/i, (extension) => extension.toLowerCase());
  return isArt(path) && !path.startsWith("art/") ? `art/${path}` : path;
}

/** Where loose files go in a game: over the one of their name, if there is one. */
export function place(game: Files, loose: Files): { placed: Files; refused: string[] } {
  const placed = new Map<string, Uint8Array>();
  const refused = [];
  for (const [path, bytes] of unwrap(loose).files) {
    const usual = usualPlace(path);
    const isCalled = (name: string) => (other: string) =>
      other.toLowerCase() === name.toLowerCase();
    const paths = [...game.keys()];
    const namesakes = paths.filter((other) => isCalled(path)(baseName(other)));
    const old = paths.find(isCalled(usual)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (isConvertedArt(path, bytes)) continue;
    if (old ?? (isArt(path) || isCode(path))) placed.set(old ?? usual, asKept(path, bytes));
    else refused.push(path);
  }
  return { placed, refused };
}
