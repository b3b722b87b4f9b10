// The list of a game's files, under the names of their folders.
import { make, part, refill } from "../../base/dom";
import { baseName } from "../project/files";

export interface Listing {
  own: string[];
  /** Those that can be read but not changed. */
  references: string[];
  faulty: string[];
  open: string;
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** Folder by folder, with the art last. */
export function inOrder(paths: Iterable<string>): string[] {
  const compare = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });
  const rank = (path: string) => Number(path.startsWith("art/"));
  return [...paths].sort(
    (a, b) => rank(a) - rank(b) || compare(folderOf(a), folderOf(b)) || compare(a, b),
  );
}

function rows({ own, references }: Listing): HTMLElement[] {
  const heading = (text: string) => make("div", { className: "folder" }, text);
  const button = (path: string, text: string, className = "") =>
    make("button", { type: "button", value: path, title: path, className }, text);
  const ownRows = inOrder(own).flatMap((path, index, all) => [
    ...(folderOf(path) === folderOf(all[index - 1] ?? "") ? [] : [heading(folderOf(path))]),
    button(path, baseName(path)),
  ]);
  return [
    ...ownRows,
    heading("To read"),
    ...references.map((path) => button(path, path, "reference")),
  ];
}

export function showFileList(listing: Listing): void {
  const list = part("studio-files");
  refill(list, JSON.stringify([[...listing.own].sort(), listing.references]), () => rows(listing));
  for (const button of list.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.value === listing.open));
    button.classList.toggle("faulty", listing.faulty.includes(button.value));
  }
}

export function onFileChosen(open: (path: string) => void): void {
  part("studio-files").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) open(target.value);
  });
}
