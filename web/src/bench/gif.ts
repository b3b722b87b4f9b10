// Films the end of a recording by replaying it on a board of its own, so play costs nothing extra.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

import { type Board, TICK_HZ } from "../virtual/board";
import { breathe } from "../base/breathe";
import { toImage } from "../base/pixels";

const SECONDS = 15;
const FRAME_MS = 30;

const LEAVE_IN_PLACE = 1;

function doubled(indexes: Uint8Array, width: number): Uint8Array {
  const out = new Uint8Array(4 * indexes.length);
  for (let y = 0, at = 0; at < out.length; y++) {
    const row = (y >> 1) * width;
    for (let x = 0; x < 2 * width; x++) out[at++] = indexes[row + (x >> 1)] ?? 0;
  }
  return out;
}

export async function film(
  board: Board,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const first = Math.max(board.length - SECONDS * TICK_HZ, Math.min(board.length, TICK_HZ / 4));
  while (!board.hurry(first)) {
    onProgress(board.stats.ticks / first / 2);
    await breathe();
  }
  const gif = GIFEncoder();
  let previous: Uint32Array = new Uint32Array();
  do {
    const pixels = board.machine.pixels("glass");
    const { data } = toImage(pixels, board.width);
    const palette = quantize(data, 255);
    // Pixels that have not changed are left out, which makes the file far smaller.
    const transparentIndex = palette.length;
    const indexes = applyPalette(data, palette).map((index, i) =>
      pixels[i] === previous[i] ? transparentIndex : index,
    );
    gif.writeFrame(doubled(indexes, board.width), 2 * board.width, 2 * board.height, {
      palette: [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      transparent: true,
      transparentIndex,
      dispose: LEAVE_IN_PLACE,
    });
    previous = pixels;
    onProgress(0.5 + (board.stats.ticks - first) / (board.length - first + 1) / 2);
    board.run(FRAME_MS);
    await breathe();
  } while (board.length > 0 && !board.isOver);
  gif.finish();
  return gif.bytes();
}
