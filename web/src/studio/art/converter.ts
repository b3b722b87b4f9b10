// One instance of art.wasm, with what it borrows. web/art/exports.h describes each call.
import { noSystem } from "../../virtual/machine";
import { type Files, isMadeFromArt } from "../project/files";
import { parseJson, parseXml, type Tree, unpack } from "./documents";
import { fetchModule } from "./modules";
import { loadPng, type Png } from "./png";

type Job = "convert" | "study" | "mono";
type Call = Job | "room" | "add" | "add_number" | "damaged" | "offer";
type Exports = Record<`web_art_${Call}`, (...values: number[]) => number> & {
  memory: WebAssembly.Memory;
  _initialize: () => void;
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function artPaths(files: Files): string[] {
  return [...files.keys()].filter((path) => path.startsWith("art/") && !isMadeFromArt(path));
}

/** The C words the failure itself. */
function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

export class Converter {
  private exports!: Exports;
  private files: Files = new Map();
  private results = new Map<string, Uint8Array<ArrayBuffer>>();

  private constructor(readonly png: Png) {}

  static async start(): Promise<Converter> {
    const [module, png] = await Promise.all([fetchModule("art"), loadPng()]);
    const converter = new Converter(png);
    const imports = { page: converter.lend(), wasi_snapshot_preview1: noSystem };
    converter.exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
    converter.exports._initialize();
    return converter;
  }

  /** Returns the job's results by name. */
  run(job: Job, argument: string, files: Files): Map<string, Uint8Array<ArrayBuffer>> {
    this.files = files;
    this.results = new Map();
    for (const path of artPaths(files)) this.call("offer", [], path);
    this.call(job, [], argument);
    return this.results;
  }

  private call(name: Call, numbers: number[], ...texts: string[]): boolean {
    const parts = texts.map((text) => encoder.encode(`${text}\0`));
    let next = this.exports.web_art_room(parts.reduce((size, part) => size + part.length, 0));
    if (next === 0) throw new Error("out of memory");
    const addresses = parts.map((part) => {
      this.bytes(next).set(part);
      next += part.length;
      return next - part.length;
    });
    return this.exports[`web_art_${name}`](...numbers, ...addresses) !== 0;
  }

  /** A view that lasts until the next call into the module. */
  private bytes(address: number, size?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  private text(address: number): string {
    return decoder.decode(this.bytes(address, this.bytes(address).indexOf(0)));
  }

  private tree(tree: number): Tree {
    return {
      add: (depth, name, value) =>
        typeof value === "number"
          ? this.call("add_number", [tree, depth, value], name)
          : this.call("add", [tree, depth], name, value),
      damaged: (line, reason) => this.call("damaged", [tree, line], reason),
    };
  }

  private lend(): WebAssembly.ModuleImports {
    return {
      size: (path: number) => this.files.get(this.text(path))?.length ?? -1,
      read: (path: number, bytes: number) => {
        this.bytes(bytes).set(this.files.get(this.text(path)) ?? []);
      },
      png: (bytes: number, size: number, rgba: number) =>
        succeeds(() => {
          this.bytes(rgba).set(this.png.decode(this.bytes(bytes, size)).data);
        }),
      xml: (tree: number, text: number, size: number) =>
        parseXml(this.tree(tree), this.bytes(text, size)),
      json: (tree: number, text: number, size: number) =>
        parseJson(this.tree(tree), this.bytes(text, size)),
      unpack: (base64: number, compression: number, bytes: number, size: number) =>
        succeeds(() => {
          unpack(this.text(base64), this.text(compression), this.bytes(bytes, size));
        }),
      take: (name: number, bytes: number, size: number) => {
        this.results.set(this.text(name), this.bytes(bytes, size).slice());
      },
    };
  }
}
