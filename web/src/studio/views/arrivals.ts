// What comes into the studio: a link, a game's folder, or files for the open game.
import { part, perform, plural } from "../../base/dom";
import { onFilesChosen } from "../../base/files";
import type { Catalog } from "../../virtual/catalog";
import type { Kit } from "../kit";
import { type Files, isArt, isCode, isGoodPath, isSame, textOf } from "../project/files";
import { isGameFolder, readFolder, unwrap } from "../project/folder";
import { chosen, dropped, type Given, place, readGiven } from "../project/incoming";
import { isLink, readLink } from "../project/link";
import { Project } from "../project/project";
import type { Shelf } from "../project/shelf";
import type { Desk } from "./desk";

/** Anything else may be a cart, a level set or a recording, which any tab takes. */
function isForStudio({ files, items }: DataTransfer): boolean {
  const isOurs = ({ name, type }: File) =>
    isCode(name) || isArt(name) || /\.zip$|^Makefile$/i.test(name) || type.startsWith("image/");
  return [...files].some(isOurs) || [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

const list = (paths: string[]) =>
  paths.slice(0, 5).join(", ") + (paths.length > 5 ? " and more" : "");

function adviceOnArt(files: Files): string {
  const lacks = (word: string) =>
    ![...files].some(([path, bytes]) => isCode(path) && textOf(bytes).includes(word));
  const steps = [
    ...(lacks("art/art.h") ? ['add #include "art/art.h"'] : []),
    ...(lacks("art_palette")
      ? ["give your wee_game .palette = art_palette, for the right colours"]
      : []),
  ];
  return steps.length > 0 ? ` To use it, ${steps.join(", and ")}.` : "";
}

export class Arrivals {
  /** The last game that came in a link. */
  private guest: { address: string; project: Project } | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly kit: Kit,
    private readonly shelf: Shelf,
    private readonly desk: Desk,
  ) {}

  listen(): void {
    const message = part("studio-message");
    const openGame = (files: File[]) => {
      perform(message, async () => this.openFolder(await readGiven(chosen(files))));
    };
    onFilesChosen(part("studio-open-folder"), openGame, { webkitdirectory: true });
    onFilesChosen(part("studio-open-zip"), openGame, { accept: ".zip", multiple: false });
    onFilesChosen(part("studio-add-files"), (files) => {
      perform(message, () => this.take(chosen(files)));
    });
    const onDrop = (event: DragEvent) => {
      const { dataTransfer } = event;
      if (!dataTransfer || !isForStudio(dataTransfer) || part("make-page").hidden) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      perform(message, async () => this.take(await dropped(dataTransfer)));
    };
    addEventListener("drop", onDrop, { capture: true });
    const followAddress = () => {
      const isOpen =
        this.guest?.address === location.href && this.guest.project === this.shelf.project;
      if (isLink(location.hash) && !isOpen) perform(message, () => this.openLink());
    };
    addEventListener("hashchange", followAddress);
    followAddress();
  }

  private async openLink(): Promise<string> {
    const address = location.href;
    const draft = readFolder(this.catalog, this.kit, await readLink(location.hash));
    const project = Project.from(draft, true);
    this.shelf.add(project);
    this.guest = { address, project };
    // Once it is the maker's own, or they turn to another game, a reload must not bring it again.
    const leaveAddress = () => {
      if (location.href === address) history.replaceState(null, "", "#make");
    };
    project.addEventListener("edit", leaveAddress, { once: true });
    this.shelf.addEventListener("open", leaveAddress, { once: true });
    return `This is ${project.name}, from a link. Press Run to play it. Your own games are as they were.`;
  }

  private async take(given: Given): Promise<string> {
    const files = await readGiven(given);
    const inner = unwrap(files);
    return inner.folder && isGameFolder(inner.files)
      ? this.openFolder(files)
      : this.addFiles(files);
  }

  private async openFolder(all: Files): Promise<string> {
    const { name, files } = readFolder(this.catalog, this.kit, unwrap(all));
    const left = [...files.keys()].filter((path) => !isGoodPath(path) && !isCode(path));
    const taken = new Map([...files].filter(([path]) => !left.includes(path)));
    this.shelf.add(Project.from({ name, files: taken }));
    await this.shelf.keeper.keep();
    const note = left.length > 0 ? ` Left out, for the signs in their names: ${list(left)}.` : "";
    return `Opened ${name} as a new game, with ${plural(taken.size, "file")}.${note}`;
  }

  private addFiles(files: Files): string {
    const { project } = this.shelf;
    const { placed, refused } = place(project.files, files);
    if (refused.length > 0 || placed.size === 0) {
      const cause =
        refused.length > 0 ? `the studio cannot use ${list(refused)}` : "there is nothing in that";
      throw new Error(
        `Nothing was added, as ${cause}. It takes C and C++, PNGs, palettes, and Tiled's maps and tilesets.`,
      );
    }
    const paths = [...placed.keys()];
    const replaced = paths.filter(
      (path) => project.files.has(path) && !isSame(project.files.get(path), placed.get(path)),
    );
    if (replaced.length > 0 && !confirm(`Replace ${list(replaced)}?`)) return "Nothing was added.";
    project.edit(placed);
    this.desk.open(paths[0] ?? "");
    return `Added ${list(paths)}.${paths.some(isArt) ? adviceOnArt(project.files) : ""}`;
  }
}
