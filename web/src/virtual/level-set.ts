// A level set that the game has accepted.
import { toImage } from "../base/pixels";
import type { Catalog, Game } from "./catalog";
import { Machine } from "./machine";

const PICTURE_WIDTH = 128;

export class LevelSet {
  readonly count: number;

  private readonly machine: Machine;

  /** `bytes` is empty for the game's own levels. It throws the game's reason for a refusal. */
  constructor(
    catalog: Catalog,
    readonly game: Game,
    readonly name: string,
    readonly bytes: Uint8Array,
  ) {
    this.machine = new Machine(catalog.module);
    this.machine.attempt("levels_open", game.index, bytes.length > 0 ? bytes : null);
    this.count = this.machine.call("level_count");
  }

  title(index: number): string {
    return this.machine.text("level_title", index);
  }

  picture(index: number): ImageData | undefined {
    const pixels = this.machine.pixels("level_picture", index);
    return pixels.length > 0 ? toImage(pixels, PICTURE_WIDTH) : undefined;
  }
}
