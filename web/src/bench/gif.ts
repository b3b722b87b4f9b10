// Makes a GIF by replaying a recording on a board of its own, so that play costs nothing extra.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

import { type Run, TICK_HZ } from "../virtual/run";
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

/** Films the seconds that lead up to the tick `last`. */
export async function film(
  run: Run,
  last: number,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const first = Math.max(last - SECONDS * TICK_HZ, Math.min(last, TICK_HZ / 4));
  while (!run.hurry(first)) {
    onProgress(run.stats.ticks / first / 2);
    await breathe();
  }
  const gif = GIFEncoder();
  let previous: Uint32Array = new Uint32Array();
  do {
    const pixels = run.machine.pixels("glass");
    const { data } = toImage(pixels, run.width);
    const palette = quantize(data, 255);
    // Pixels that have not changed are left out, which makes the file far smaller.
    const transparentIndex = palette.length;
    const indexes = applyPalette(data, palette).map((index, i) =>
      pixels[i] === previous[i] ? transparentIndex : index,
    );
    gif.writeFrame(doubled(indexes, run.width), 2 * run.width, 2 * run.height, {
      palette: [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      transparent: true,
      transparentIndex,
      dispose: LEAVE_IN_PLACE,
    });
    previous = pixels;
    onProgress(0.5 + (run.stats.ticks - first) / (last - first + 1) / 2);
    run.advance(FRAME_MS);
    await breathe();
  } while (run.stats.ticks < last);
  gif.finish();
  return gif.bytes();
}
