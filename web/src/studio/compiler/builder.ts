// From a game's files to its cart.
import { reasonOf } from "../../base/dom";
import { packCart } from "../../virtual/cart";
import type { Catalog } from "../../virtual/catalog";
import { convertArt, type Converted } from "../art/convert";
import { type Files, isArt, isSource, isText, textOf } from "../project/files";
import type { Project } from "../project/project";
import { explainRefusal, type Problem, readProblems } from "./problems";
import type { Toolchain } from "./toolchain";

export interface Built {
  problems: Problem[];
  cart?: Uint8Array<ArrayBuffer>;
}

const failed = (message: string): Problem => ({ isError: true, message });

export function problemsOfArt({ notes, problem }: Converted): Problem[] {
  const warnings = notes
    .split("\n")
    .filter(Boolean)
    .map((message) => ({ isError: false, message }));
  return problem ? [failed(problem), ...warnings] : warnings;
}

function textsOf(files: Files, { made }: Converted): Map<string, string> {
  const code = [...files, ...made].filter(([path, bytes]) => !isArt(path) && isText(bytes));
  return new Map(code.map(([path, bytes]) => [path, textOf(bytes)]));
}

export class Builder {
  private lastArt: { prefix: string; files: Files; converted: Promise<Converted> } | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly toolchain: Toolchain,
  ) {}

  /** It gives the same object for as long as the art is unchanged. */
  art({ name, files: all }: Project): Promise<Converted> {
    const prefix = `${name}_`;
    const files = new Map([...all].filter(([path]) => isArt(path) || path.startsWith("art/")));
    const last = this.lastArt;
    const isSame = last?.prefix === prefix && last.files.size === files.size;
    if (isSame && [...files].every(([path, bytes]) => last.files.get(path) === bytes)) {
      return last.converted;
    }
    const converted = convertArt(files, prefix);
    this.lastArt = { prefix, files, converted };
    converted.catch(() => (this.lastArt = undefined)); // so that the converter is fetched again
    return converted;
  }

  /** Does most of the next build's work. */
  async compileAhead(project: Project): Promise<void> {
    const { files } = project;
    this.toolchain.compileAll(textsOf(files, await this.art(project)));
  }

  async build(project: Project, onProgress: (share: number) => void): Promise<Built> {
    const { files, game } = project;
    const art = await this.art(project);
    const problems = problemsOfArt(art);
    if (art.problem) return { problems };
    if (![...files.keys()].some(isSource))
      return { problems: [failed("The game has no .c or .cpp file.")] };

    const texts = textsOf(files, art);
    const { output, linked } = await this.toolchain.build(texts, game.symbol, onProgress);
    problems.unshift(...readProblems(output));
    try {
      if (linked) return { problems, cart: packCart(this.catalog, linked) };
      if (!problems.some(({ isError }) => isError)) problems.push(failed(output));
    } catch (error) {
      problems.unshift(explainRefusal(reasonOf(error), texts));
    }
    return { problems };
  }
}
