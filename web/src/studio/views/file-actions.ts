// Making, renaming, deleting and saving one file of the open game.
import { part, perform, say } from "../../base/dom";
import { download } from "../../base/files";
import { blankPicture } from "../painter/painter";
import { baseName, bytesOf, isCode, isMadeFromArt, isPicture } from "../project/files";
import { usualPlace } from "../project/incoming";
import type { Shelf } from "../project/shelf";
import type { Desk } from "./desk";
import { ask, field } from "./dialog";

/** `extension` is for a name that is typed with none. */
function pathFor(typed: string, extension: string): string {
  return usualPlace(baseName(typed).includes(".") ? typed : typed + extension);
}

export function openFileActions(shelf: Shelf, desk: Desk): void {
  const message = part("studio-message");
  const create = (path: string, bytes: Uint8Array, inPlaceOf?: string) => {
    const { project } = shelf;
    if (project.files.has(path)) throw new Error(`There is already a file called ${path}.`);
    if (isMadeFromArt(path)) throw new Error(`${path} is made from the art; choose another name.`);
    const changes = new Map<string, Uint8Array | undefined>([[path, bytes]]);
    if (inPlaceOf) changes.set(inPlaceOf, undefined);
    project.edit(changes);
    desk.open(path);
  };
  const onClick = (id: string, act: () => void) => {
    part(id).addEventListener("click", act);
  };

  onClick("studio-new-file", () => {
    field("file-dialog", "name").value = "";
    ask("file-dialog", (answers) => {
      const typed = answers("name");
      if (isPicture(typed)) throw new Error("For a picture, choose New sprite.");
      const path = pathFor(typed, ".c");
      const guard = /\.h(pp)?$/.test(path) ? "#pragma once\n\n" : "";
      create(path, bytesOf(isCode(path) ? `${guard}#include <weecade.h>\n\n` : ""));
    });
  });

  onClick("studio-new-sprite", () => {
    field("sprite-dialog", "name").value = "";
    ask("sprite-dialog", async (answers) => {
      const name = answers("name")
        .toLowerCase()
        .replace(/\.png$/, "")
        .replace(/[\s-]+/g, "_");
      if (!/^[a-z]\w*$/.test(name)) throw new Error("Use a-z, 0-9 and _, starting with a letter.");
      const [width, height] = [Number(answers("width")), Number(answers("height"))];
      create(`art/${name}_${width}x${height}.png`, await blankPicture(width, height));
      say(
        message,
        `To draw it, add #include "art/art.h" and call wee_draw_sprite(x, y, &${name}_sprite, 0, 0);`,
      );
    });
  });

  onClick("studio-rename", () => {
    const { path } = desk;
    field("rename-dialog", "name").value = path;
    ask("rename-dialog", (answers) => {
      const bytes = shelf.project.files.get(path);
      const next = pathFor(answers("name"), /\.\w+$/.exec(path)?.[0] ?? "");
      if (bytes && next !== path) create(next, bytes, path);
    });
  });

  onClick("studio-delete-file", () => {
    perform(message, () => {
      const { path } = desk;
      if (shelf.project.files.size === 1) throw new Error("A game needs at least one file.");
      if (!confirm(`Delete ${path}? This cannot be undone.`)) return "";
      shelf.project.edit(new Map([[path, undefined]]));
      return `Deleted ${path}.`;
    });
  });

  onClick("studio-save-file", () => {
    download(baseName(desk.path), new Uint8Array(shelf.project.files.get(desk.path) ?? []));
  });
}
