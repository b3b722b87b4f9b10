// Compiles and links a game as scripts/cart.sh does, and only the files that have changed.
import type * as Clang from "@yowasp/clang";

import { baseName, isSource } from "../project/files";
import { type Job, KIT_FOLDER, type Outcome, type Progress } from "./messages";

interface Compiled {
  /** Unless it has errors. */
  object?: Uint8Array;
  output: string;
  /** The compiler's list of the files that it read, and then their paths and texts. */
  read: string;
  inputs: string;
}

const OBJECTS = ".objects";

function treeOf(files: Iterable<readonly [string, string | Uint8Array]>): Clang.Tree {
  const newFolder = () => Object.create(null) as Clang.Tree;
  const root = newFolder();
  for (const [path, content] of files) {
    const folders = path.split("/").slice(0, -1);
    const folder = folders.reduce((tree, name) => (tree[name] ??= newFolder()) as Clang.Tree, root);
    folder[baseName(path)] = content;
  }
  return root;
}

/** By name alone, so that a new file which hides a header counts too. */
function inputsAmong(texts: Map<string, string>, read: string): string {
  return JSON.stringify([...texts].filter(([path]) => read.includes(baseName(path))));
}

export class Toolchain {
  private compiled = new Map<string, Compiled>();

  constructor(private readonly clang: typeof Clang) {}

  async build(
    { kit, texts: own, symbol }: Job,
    tell: (progress: Progress) => void,
  ): Promise<Outcome> {
    const ours = Object.entries(kit.files).map(
      ([path, text]) => [`${KIT_FOLDER}/${path}`, text] as const,
    );
    const texts = new Map([...ours, ...own]);
    const sources = [...texts.keys()].filter(isSource);
    const known = new Map<string, Compiled>();
    let output = "";
    for (const [index, path] of sources.entries()) {
      const old = this.compiled.get(path);
      const isCurrent = old && old.inputs === inputsAmong(texts, old.read);
      if (!isCurrent) {
        tell({
          doing: `Compiling ${own.has(path) ? path : "weecade's part"}`,
          share: index / sources.length,
        });
      }
      const result = isCurrent ? old : await this.compile(path, texts);
      output += result.output;
      if (result.object) known.set(path, result);
    }
    this.compiled = known;
    if (known.size < sources.length || own.size === 0) return { output };

    const objects = [...known].map(
      ([path, { object = "" }]) => [`${OBJECTS}/${path}.o`, object] as const,
    );
    const linker = sources.some((path) => path.endsWith(".cpp")) ? "clang++" : "clang";
    const options = [`@${KIT_FOLDER}/cart/link.txt`, `-Wl,--export=${symbol}`, "-o", ".linked"];
    const link = await this.run(
      linker,
      [...options, ...objects.map(([path]) => path)],
      [...ours, ...objects],
    );
    output += link.output.replace(new RegExp(`\\${OBJECTS}/(.*?)\\.o\\b`, "g"), "$1");
    return link.made ? { output, linked: link.made[".linked"] as Uint8Array } : { output };
  }

  private async compile(path: string, texts: Map<string, string>): Promise<Compiled> {
    const options = [
      `@${KIT_FOLDER}/cart/compile.txt`,
      path.endsWith(".cpp") ? "-std=gnu++20" : "-std=gnu11",
      ...["-I", `${KIT_FOLDER}/src`, "-I", "."],
      ...["-fno-caret-diagnostics", "-fno-diagnostics-fixit-info", "-fno-diagnostics-show-option"],
      ...["-MMD", "-MF", ".read", "-c", path, "-o", ".object"],
    ];
    const { output, made } = await this.run("clang", options, texts);
    if (!made) return { output, read: "", inputs: "" };
    const read = new TextDecoder().decode(made[".read"] as Uint8Array).replaceAll("\\ ", " ");
    return {
      object: made[".object"] as Uint8Array,
      output,
      read,
      inputs: inputsAmong(texts, read),
    };
  }

  private async run(
    command: "clang" | "clang++",
    options: string[],
    files: Parameters<typeof treeOf>[0],
  ): Promise<{ output: string; made: Clang.Tree | undefined }> {
    const decoder = new TextDecoder();
    let output = "";
    const print = (bytes: Uint8Array | null) => {
      if (bytes) output += decoder.decode(bytes, { stream: true });
    };
    try {
      const settings = { stdout: print, stderr: print, decodeASCII: false };
      const made = await this.clang.commands[command](options, treeOf(files), settings);
      return { output, made };
    } catch (error) {
      if (!(error instanceof this.clang.Exit)) throw error;
      return { output, made: undefined };
    }
  }
}
