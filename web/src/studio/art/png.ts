// PNGs with their pixels as they are stored. A canvas would round those that are partly clear.
import start, { decode, encode } from "@jsquash/png/codec/pkg/squoosh_png.js";

import { fetchModule } from "./modules";

export interface Png {
  decode(bytes: Uint8Array): ImageData;
  encode(picture: ImageData): Uint8Array;
}

export async function loadPng(): Promise<Png> {
  await start(await fetchModule("png"));
  return {
    decode,
    encode: ({ data, width, height }) => encode(new Uint8Array(data.buffer), width, height, 8),
  };
}
