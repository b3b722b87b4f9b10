// A level set that the game has accepted.
import type { Catalog, Game } from "./catalog";
import { openFile } from "../base/files";
import { Machine } from "./machine";
import { toImage } from "../base/pixels";

const MEGABYTES_MAX = 1;
const PICTURE_WIDTH = 128;

export class LevelSet {
  readonly count: number;

  /** `bytes` is empty for the game's own levels. */
  private constructor(
    readonly name: string,
    readonly bytes: Uint8Array,
    private readonly machine: Machine,
  ) {
    this.count = machine.call("level_count");
  }

  static async open(catalog: Catalog, game: Game, file?: File): Promise<LevelSet> {
    const check = async (bytes: Uint8Array | null) => {
      const machine = await Machine.create(catalog.module);
      machine.attempt("levels_open", game.index, bytes);
      return new LevelSet(file?.name ?? "Built in", bytes ?? new Uint8Array(), machine);
    };
    return file ? openFile(file, MEGABYTES_MAX, check) : check(null);
  }

  title(index: number): string {
    return this.machine.text("level_title", index);
  }

  picture(index: number): ImageData | undefined {
    const pixels = this.machine.pixels("level_picture", index);
    return pixels.length > 0 ? toImage(pixels, PICTURE_WIDTH) : undefined;
  }
}
