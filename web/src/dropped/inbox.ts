// Every file that is dropped or chosen comes here, and goes to whatever takes its kind.
import { part, reasonOf, say } from "../base/dom";
import { onFilesChosen, onFilesDropped } from "../base/files";
import { revealTabs } from "../base/tabs";
import type { Catalog } from "../virtual/catalog";
import { LevelSet } from "../virtual/level-set";
import { HEAD_BYTES, type Kind, kindOf } from "./kind";

/** Each returns what to tell the user, if anything. */
export type Takers = Record<Kind, (name: string, bytes: Uint8Array) => Promise<string> | string>;

const MEGABYTE = 1 << 20;
const MEGABYTES_MAX: Record<Kind, number> = { cart: 1, "level set": 1, recording: 16 };

/** With the first game that can play it. It throws the first game's reason if none can. */
export function openSet(catalog: Catalog, name: string, bytes: Uint8Array): LevelSet {
  let refusal: string | undefined;
  for (const game of catalog.games.filter(({ playsLevels }) => playsLevels)) {
    try {
      return new LevelSet(catalog, game, name, bytes);
    } catch (error) {
      refusal ??= reasonOf(error);
    }
  }
  throw new Error(refusal ?? "this is a level set, and no game on this page plays those");
}

async function open(catalog: Catalog, file: File): Promise<{ kind: Kind; bytes: Uint8Array }> {
  const most = Math.max(...Object.values(MEGABYTES_MAX)) * MEGABYTE;
  const content = await file
    .slice(0, file.size > most ? HEAD_BYTES : most)
    .arrayBuffer()
    .catch(() => {
      throw new Error("this cannot be read; is it a folder?");
    });
  const bytes = new Uint8Array(content);
  const hasStudio = !part("make-tab").hidden;
  const kind = kindOf(bytes.subarray(0, HEAD_BYTES), hasStudio, () => {
    try {
      return file.size <= MEGABYTE && openSet(catalog, file.name, bytes).count > 0;
    } catch {
      return false;
    }
  });
  if (file.size > MEGABYTES_MAX[kind] * MEGABYTE) {
    throw new Error(`the file is too large; the limit is ${MEGABYTES_MAX[kind]} MB for a ${kind}`);
  }
  return { kind, bytes };
}

export function openInbox(catalog: Catalog, takers: Takers): void {
  const message = part("file-message");
  const takeAll = async (files: File[]) => {
    say(message, "");
    const lines = [];
    const shown = new Set<Kind>();
    let hasFailed = false;
    for (const file of files) {
      try {
        const { kind, bytes } = await open(catalog, file);
        if (shown.has(kind)) throw new Error(`left out, as one ${kind} is shown at a time`);
        lines.push(await takers[kind](file.name, bytes));
        if (kind !== "cart") shown.add(kind);
      } catch (error) {
        lines.push(`${file.name}: ${reasonOf(error).replace(/\.$/, "")}.`);
        hasFailed = true;
      }
    }
    say(message, lines.filter(Boolean).join("\n"), hasFailed);
    if (!hasFailed) return;
    revealTabs();
    message.scrollIntoView({ block: "nearest" });
  };
  let queue = Promise.resolve();
  const take = (files: File[]) => {
    queue = queue.then(() => takeAll(files));
  };
  onFilesDropped(take);
  for (const button of document.querySelectorAll(".opens-file")) onFilesChosen(button, take);
}
