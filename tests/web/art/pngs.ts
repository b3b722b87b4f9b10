// PNGs of every kind that the format allows, made and read without the page's decoder.
import { deflateSync, gzipSync, inflateSync } from "node:zlib";

export interface Kind {
  type: number;
  depth: number;
  interlaced: boolean;
  /** It has a tRNS chunk. */
  keyed: boolean;
}

export const RGBA: Kind = { type: 6, depth: 8, interlaced: false, keyed: false };
const PALETTE = 3;
const TYPES = new Map([
  [0, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { channels: 3, depths: [8, 16] }],
  [PALETTE, { channels: 1, depths: [1, 2, 4, 8] }],
  [4, { channels: 2, depths: [8, 16] }],
  [6, { channels: 4, depths: [8, 16] }],
]);
// Left, top, and the steps across and down.
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

export const KINDS: Kind[] = [...TYPES].flatMap(([type, { depths }]) =>
  depths.flatMap((depth) =>
    [false, true].flatMap((interlaced) =>
      (type > PALETTE ? [false] : [false, true]).map((keyed) => ({
        type,
        depth,
        interlaced,
        keyed,
      })),
    ),
  ),
);

let seed = 1;

function noise(count: number): Buffer {
  return Buffer.from(
    Array.from({ length: count }, () => (seed = (seed * 48271) % 0x7fffffff) >> 8),
  );
}

export function chunk(name: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data]);
  bytes.writeUInt32BE(data.length);
  // A gzip file ends with the same checksum, and then its length.
  return Buffer.concat([bytes, gzipSync(bytes.subarray(4)).subarray(-8, -4).reverse()]);
}

/** Any bytes are a valid row under any filter. The first row is zeros, which is the clear colour. */
function rows({ type, depth, interlaced }: Kind, width: number, height: number): Buffer {
  const bits = depth * (TYPES.get(type)?.channels ?? 0);
  const made: Buffer[] = [];
  for (const pass of interlaced ? ADAM7 : ["0011"]) {
    const [left = 0, top = 0, across = 1, down = 1] = Array.from(pass, Number);
    const size = Math.ceil((Math.ceil((width - left) / across) * bits) / 8);
    for (let y = top; y < height && size > 0; y += down) {
      const row = made.length === 0 ? Buffer.alloc(size) : noise(size);
      made.push(Buffer.concat([Buffer.of(made.length % 5), row]));
    }
  }
  return Buffer.concat(made);
}

export function header(kind: Kind, width: number, height: number): Buffer {
  const fields = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, kind.depth, kind.type, 0, 0, +kind.interlaced);
  fields.writeUInt32BE(width);
  fields.writeUInt32BE(height, 4);
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), chunk("IHDR", fields)]);
}

export function noisyPng(kind: Kind, width: number, height: number, ...extras: Buffer[]): Buffer {
  const colors = 2 ** kind.depth;
  const key = kind.type === PALETTE ? noise(colors - 1) : Buffer.alloc(kind.type ? 6 : 2);
  return Buffer.concat([
    header(kind, width, height),
    ...extras,
    ...(kind.type === PALETTE ? [chunk("PLTE", noise(3 * colors))] : []),
    ...(kind.keyed ? [chunk("tRNS", key)] : []),
    chunk("IDAT", deflateSync(rows(kind, width, height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** `pixel` is RRGGBBAA. */
export function plainPng(width: number, height: number, pixel = "00000000"): Buffer {
  const data = Buffer.alloc(height * (1 + 4 * width), `00${pixel.repeat(width)}`, "hex");
  const end = chunk("IEND", Buffer.alloc(0));
  return Buffer.concat([header(RGBA, width, height), chunk("IDAT", deflateSync(data)), end]);
}

function predict(filter: number, left: number, up: number, corner: number): number {
  if (filter < 4) return [0, left, up, (left + up) >> 1][filter] ?? 0;
  const miss = (byte: number) => Math.abs(left + up - corner - byte);
  return [left, up, corner].reduce((best, byte) => (miss(byte) < miss(best) ? byte : best));
}

/** The rows of a PNG of the kind RGBA, with each pixel as RRGGBBAA. */
export function readPng(png: Buffer): string[][] {
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    if (png.toString("latin1", at + 4, at + 8) === "IDAT") parts.push(data);
  }
  const data = inflateSync(Buffer.concat(parts));
  const size = 4 * png.readUInt32BE(16);
  let above: Buffer = Buffer.alloc(size);
  return Array.from({ length: png.readUInt32BE(20) }, (_, y) => {
    const filter = data.readUInt8(y * (size + 1));
    const row = data.subarray(y * (size + 1) + 1, (y + 1) * (size + 1));
    row.forEach((byte, i) => {
      row[i] =
        byte +
        predict(
          filter,
          i < 4 ? 0 : (row[i - 4] ?? 0),
          above[i] ?? 0,
          i < 4 ? 0 : (above[i - 4] ?? 0),
        );
    });
    above = row;
    return row.toString("hex").match(/.{8}/g) ?? [];
  });
}
