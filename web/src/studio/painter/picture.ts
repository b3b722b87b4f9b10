// A project's picture while it is being painted: its files, its colours and its history.
import type { Converter } from "../art/converter";
import { type Files, isSame } from "../project/files";
import { type Layout, pixelOf, type Point, Sheet } from "./sheet";

const HISTORY_BYTES_MAX = 64 << 20;

export interface Color {
  name: string;
  pixel: number;
}

export type Changed = (path: string, png: Uint8Array) => void;

const MONO_COLORS = "000000 dark\nFFFFFF lit";

export class Picture {
  sheet!: Sheet;
  colors: Color[] = [];
  /** Each step holds the files to go back, or forward, to. */
  readonly history = { undo: [] as Files[], redo: [] as Files[] };
  private files = new Map<string, Uint8Array>();
  private layout!: Layout;
  private readonly inColor: string;
  private readonly inMono: string;

  constructor(
    readonly path: string,
    private readonly converter: Converter,
    private readonly changed: Changed,
  ) {
    this.inColor = path.replace(/\.mono(\.png)$/i, "$1");
    this.inMono = this.inColor.replace(/\.png$/i, ".mono$&");
  }

  /** Whether a file of its own holds its look in one colour. */
  get hasTwin(): boolean {
    return this.files.has(this.inMono);
  }

  /** Throws if it cannot be read. Undoing must not wipe out a change from outside. */
  open(files: Files): void {
    const isNew = (path: string) => !isSame(files.get(path), this.files.get(path));
    const results = this.converter.run("study", this.path, files);
    const text = (name: string) => new TextDecoder().decode(results.get(name));
    const layout = results.get("layout");
    if (!layout) throw new Error(text("problem"));
    const [width = 0, height = 0, spacing = 0, margin = 0, tiles] = new Int32Array(layout.buffer);
    this.layout = { width, height, spacing, margin, isTiles: tiles === 1 };
    const lines = this.path === this.inMono ? MONO_COLORS : text("colors").trim();
    this.colors = lines
      .split("\n")
      .map((line) => ({ pixel: pixelOf(line.slice(0, 6)), name: line.slice(7) }));
    const hasChanged = [this.path, this.inColor, this.inMono].some(isNew);
    this.files = new Map(files);
    if (hasChanged) this.history.undo.length = this.history.redo.length = 0;
    this.sheet = hasChanged ? this.read(this.path) : new Sheet(this.sheet.image, this.layout);
  }

  /** Drops what has been painted since the last `keep`. */
  revert(): void {
    this.sheet = this.read(this.path);
  }

  keep(): void {
    this.record(new Map([[this.path, this.converter.png.encode(this.sheet.image)]]));
  }

  /** A picture and its twin must stay the same size. */
  resize(change: "withCopyOf" | "without", at: Point): void {
    const { width, height } = this.sheet.image;
    const step = new Map<string, Uint8Array>();
    for (const path of [this.inColor, this.inMono].filter((each) => this.files.has(each))) {
      const sheet = this.read(path);
      if (sheet.image.width !== width || sheet.image.height !== height) continue;
      step.set(path, this.converter.png.encode(sheet.resized(change, at)));
    }
    this.record(step);
    this.revert();
  }

  travel(way: "undo" | "redo"): void {
    const step = this.history[way].pop();
    if (!step) return;
    this.apply(step, this.history[way === "undo" ? "redo" : "undo"]);
    this.revert();
  }

  /** As a one-colour screen shows it, as of the last `keep`. */
  monoLook(): ImageData {
    const { width, height } = this.sheet.image;
    const path = this.files.has(this.inColor) ? this.inColor : this.path;
    const look = new ImageData(width, height);
    const pixels = this.converter.run("mono", path, this.files).get("mono");
    if (pixels) look.data.set(pixels);
    return look;
  }

  private read(path: string): Sheet {
    const bytes = this.files.get(path) ?? new Uint8Array();
    return new Sheet(this.converter.png.decode(bytes), this.layout);
  }

  private record(step: Files): void {
    const { undo, redo } = this.history;
    redo.length = 0;
    this.apply(step, undo);
    const stepSize = [...step.values()].reduce((size, bytes) => size + bytes.length, 0);
    undo.splice(0, undo.length - Math.ceil(HISTORY_BYTES_MAX / stepSize));
  }

  private apply(step: Files, wayBack: Files[]): void {
    wayBack.push(new Map([...this.files].filter(([path]) => step.has(path))));
    for (const [path, bytes] of step) this.files.set(path, bytes);
    for (const [path, bytes] of step) this.changed(path, bytes);
  }
}
