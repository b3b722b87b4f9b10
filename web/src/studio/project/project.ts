// One game that is being made.
import { changed, type Changes, checkFiles, type Files, isSource, textOf } from "./files";

export interface Label {
  id: string;
  /** As for `weecade new`. */
  name: string;
  madeAt: number;
  /** It came in a link, and has not yet been sent to a board. */
  isGuest: boolean;
}

/** A game as it comes from a folder, a link or a starting point. */
export interface Draft {
  name: string;
  files: Files;
}

/** Its events are "change", for any change of its files, and "edit", for one made in this tab. */
export class Project extends EventTarget {
  constructor(
    readonly label: Label,
    public files: Files,
  ) {
    super();
  }

  /** It has an id of its own, so it can never take another's place. */
  static from({ name, files }: Draft, isGuest = false): Project {
    checkFiles(files);
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Project({ id, name, madeAt: Date.now(), isGuest }, files);
  }

  get name(): string {
    return this.label.name;
  }

  /** The C name of its wee_game, and the file that has it. Of several, the Makefile's is first. */
  get game(): { symbol: string; path: string | undefined } {
    const defined = [...this.files].flatMap(([path, bytes]) => {
      const found = isSource(path)
        ? textOf(bytes).matchAll(/^[\w" ]*\bwee_game\s+(\w+)\s*=/gm)
        : [];
      return [...found].map(([, symbol = ""]) => ({ symbol, path }));
    });
    const makefile = textOf(this.files.get("Makefile") ?? new Uint8Array());
    const usual = `${this.name}_game`;
    const wanted = [/^export GAMES *= *(\w+)/m.exec(makefile)?.[1], usual];
    const [best] = [
      ...wanted.flatMap((name) => defined.filter(({ symbol }) => symbol === name)),
      ...defined,
    ];
    return best ?? { symbol: usual, path: undefined };
  }

  /** Throws, and changes nothing, if a name is bad or the game would be too large. */
  edit(changes: Changes): void {
    checkFiles(changed(this.files, changes));
    this.follow(changes);
    this.dispatchEvent(new Event("edit"));
  }

  /** For changes that were made elsewhere. */
  follow(changes: Changes): void {
    this.files = changed(this.files, changes);
    this.dispatchEvent(new Event("change"));
  }
}
