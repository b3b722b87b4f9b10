// A picture's pixels and frames. A pixel is one number, with its bytes in the order of ImageData.
import type { Box } from "../../base/svg";

export const CLEAR = 0;
const OPAQUE = 0xff000000;
/** ART_PICTURE_PIXELS_MAX */
const PIXELS_MAX = 2048 * 2048;

export interface Point {
  x: number;
  y: number;
}

/** As a file's name or a tile set gives it. The width is 0 for a picture that is not cut. */
export interface Layout {
  width: number;
  height: number;
  spacing: number;
  margin: number;
  /** The frames are a map's tiles. */
  isTiles: boolean;
}

export function pixelOf(hex: string): number {
  const rgb = parseInt(hex, 16);
  return (OPAQUE | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export function hexOf(pixel: number): string {
  const bytes = [...new Uint8Array(Uint32Array.of(pixel).buffer)].slice(0, pixel < OPAQUE ? 4 : 3);
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`.toUpperCase();
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** The frames along one side of a sheet. */
class Side {
  readonly count: number;
  private readonly step: number;

  constructor(
    private readonly length: number,
    readonly size: number,
    private readonly gaps: Layout,
  ) {
    this.step = size + gaps.spacing;
    this.count = Math.floor(Math.max(length - gaps.margin + gaps.spacing, 0) / this.step);
  }

  start(frame: number): number {
    return this.gaps.margin + frame * this.step;
  }

  nearest(place: number): number {
    return clamp(Math.floor((place - this.gaps.margin) / this.step), 0, this.count - 1);
  }

  /** Where each line of pixels comes from, or -1, once a frame is copied to the end. */
  withCopyOf(frame: number): number[] {
    const lines = upTo(this.length);
    const gap = upTo(this.gaps.spacing).fill(-1);
    const copy = lines.slice(this.start(frame), this.start(frame) + this.size);
    lines.splice(this.start(this.count) - gap.length, 0, ...gap, ...copy);
    return lines;
  }

  without(frame: number): number[] {
    const lines = upTo(this.length);
    lines.splice(this.start(frame) - (frame > 0 ? this.gaps.spacing : 0), this.step);
    return lines;
  }
}

export class Sheet {
  readonly isCut: boolean;
  readonly across: Side;
  readonly down: Side;
  private readonly pixels: Uint32Array;

  constructor(
    readonly image: ImageData,
    readonly layout: Layout,
  ) {
    const { width, height } = image;
    const room = Math.min(width - layout.width, height - layout.height);
    this.isCut = layout.width > 0 && room >= layout.margin;
    const frame = this.isCut ? layout : { ...layout, width, height, spacing: 0, margin: 0 };
    this.across = new Side(width, frame.width, frame);
    this.down = new Side(height, frame.height, frame);
    this.pixels = new Uint32Array(image.data.buffer);
  }

  get frames(): number {
    return this.across.count * this.down.count;
  }

  frameAt({ x, y }: Point): number {
    return this.down.nearest(y) * this.across.count + this.across.nearest(x);
  }

  box(frame: number): Box {
    const { across, down } = this;
    const x = across.start(frame % across.count);
    const y = down.start(Math.floor(frame / across.count));
    return { x, y, width: across.size, height: down.size };
  }

  has({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.image.width && y < this.image.height;
  }

  /** Clear pixels are all alike, whatever colour they hide. */
  get(x: number, y: number): number {
    const pixel = this.pixels[y * this.image.width + x] ?? CLEAR;
    return pixel >>> 24 ? pixel : CLEAR;
  }

  /** Returns whether anything changed. */
  line(from: Point, to: Point, pixel: number): boolean {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    let changed = false;
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      if (!this.has({ x, y }) || this.get(x, y) === pixel) continue;
      this.pixels[y * this.image.width + x] = pixel;
      changed = true;
    }
    return changed;
  }

  /** Stays within the frame. Returns whether anything changed. */
  fill(at: Point, pixel: number): boolean {
    const box = this.box(this.frameAt(at));
    const old = this.get(at.x, at.y);
    const waiting: number[] = [];
    const visit = (x: number, y: number) => {
      const isInside = x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
      if (!isInside || this.get(x, y) !== old) return;
      this.pixels[y * this.image.width + x] = pixel;
      waiting.push(y * this.image.width + x);
    };
    if (old !== pixel) visit(at.x, at.y);
    const changed = waiting.length > 0;
    for (let index; (index = waiting.pop()) !== undefined;) {
      const x = index % this.image.width;
      const y = (index - x) / this.image.width;
      visit(x - 1, y);
      visit(x + 1, y);
      visit(x, y - 1);
      visit(x, y + 1);
    }
    return changed;
  }

  /** A strip grows to the right, and any other sheet by a row, so that frames keep their numbers. */
  get growing(): Side {
    return this.down.count > 1 ? this.down : this.across;
  }

  /** Maps would lose their tiles, or show the wrong ones. */
  get canShrink(): boolean {
    return this.frames > 1 && !this.layout.isTiles;
  }

  get canGrow(): boolean {
    const { growing, pixels } = this;
    const line = growing === this.down ? this.image.width : this.image.height;
    return this.isCut && pixels.length + line * (growing.start(1) - growing.start(0)) <= PIXELS_MAX;
  }

  /** With the frame or row at `at` copied to the end, or taken out. */
  resized(change: "withCopyOf" | "without", at: Point): ImageData {
    const { across, down, growing, image } = this;
    const columns = growing === across ? across[change](across.nearest(at.x)) : upTo(image.width);
    const rows = growing === down ? down[change](down.nearest(at.y)) : upTo(image.height);
    const result = new ImageData(columns.length, rows.length);
    const pixels = new Uint32Array(result.data.buffer);
    let next = 0;
    for (const y of rows) {
      for (const x of columns) {
        pixels[next++] = x < 0 || y < 0 ? CLEAR : (this.pixels[y * image.width + x] ?? CLEAR);
      }
    }
    return result;
  }
}
