// Compiles and links a game as scripts/cart.sh does, and only the files that have changed.
import type { Kit } from "../kit";
import { baseName, isSource } from "../project/files";
import type { Workers } from "./workers";

/** Where the compiler sees weecade's own files. No game's file can start with a dot. */
export const KIT_FOLDER = ".weecade";
const OBJECTS = ".objects";

type Texts = ReadonlyMap<string, string>;

export interface Outcome {
  /** All that the compiler and the linker printed. */
  output: string;
  linked?: Uint8Array | undefined;
}

interface Compiled {
  output: string;
  /** Unless it has errors. */
  object: Uint8Array | undefined;
  /** The compiler's list of the files that it read, and then their paths and texts. */
  read: string;
  inputs: string;
}

/** By name alone, so that a new file which hides a header counts too. */
function inputsAmong(texts: Texts, read: string): string {
  return JSON.stringify([...texts].filter(([path]) => read.includes(baseName(path))));
}

export class Toolchain {
  private readonly ours: [string, string][];
  /** The latest for each path, which may still be under way. */
  private compiled = new Map<string, Promise<Compiled>>();

  constructor(
    kit: Kit,
    private readonly workers: Workers,
  ) {
    this.ours = Object.entries(kit.files).map(([path, text]) => [`${KIT_FOLDER}/${path}`, text]);
  }

  /** Gives each source's path and what comes of it. */
  compileAll(own: Texts): Map<string, Promise<Compiled>> {
    const texts = new Map([...this.ours, ...own]);
    const sources = [...texts.keys()].filter(isSource);
    const jobs = new Map(sources.map((path) => [path, this.reuseOrCompile(path, texts)]));
    const kept = (this.compiled = new Map(jobs));
    for (const [path, job] of jobs) job.catch(() => kept.delete(path)); // it was stopped
    return jobs;
  }

  /** `symbol` is the C name of the wee_game. `onProgress` gets the share that is done. */
  async build(own: Texts, symbol: string, onProgress: (share: number) => void): Promise<Outcome> {
    const jobs = this.compileAll(own);
    const objects = new Map<string, Uint8Array>();
    let done = 0;
    const results = await Promise.all(
      [...jobs].map(async ([path, job]) => {
        const result = await job;
        onProgress(++done / jobs.size);
        return { path, ...result };
      }),
    );
    const printed = results.map(({ output }) => output).join("");
    for (const { path, object } of results) if (object) objects.set(`${OBJECTS}/${path}.o`, object);
    if (objects.size < jobs.size) return { output: printed };

    const options = [`@${KIT_FOLDER}/cart/link.txt`, `-Wl,--export=${symbol}`, "-o", ".linked"];
    const { output, made } = await this.workers.run({
      command: results.some(({ path }) => path.endsWith(".cpp")) ? "clang++" : "clang",
      options: [...options, ...objects.keys()],
      files: new Map<string, string | Uint8Array>([...this.ours, ...objects]),
      wanted: [".linked"],
    });
    const bySource = output.replace(new RegExp(`\\${OBJECTS}/(.*?)\\.o\\b`, "g"), "$1");
    return { output: printed + bySource, linked: made[0] };
  }

  private async reuseOrCompile(path: string, texts: Texts): Promise<Compiled> {
    const old = await this.compiled.get(path);
    if (old?.object && old.inputs === inputsAmong(texts, old.read)) return old;
    const { output, made } = await this.workers.run({
      command: "clang",
      options: [
        `@${KIT_FOLDER}/cart/compile.txt`,
        path.endsWith(".cpp") ? "-std=gnu++20" : "-std=gnu11",
        ...["-I", `${KIT_FOLDER}/src`, "-I", "."],
        ...[
          "-fno-caret-diagnostics",
          "-fno-diagnostics-fixit-info",
          "-fno-diagnostics-show-option",
        ],
        ...["-MMD", "-MF", ".read", "-c", path, "-o", ".object"],
      ],
      files: new Map(texts),
      wanted: [".object", ".read"],
    });
    const read = new TextDecoder().decode(made[1]).replaceAll("\\ ", " ");
    return { output, object: made[0], read, inputs: inputsAmong(texts, read) };
  }
}
