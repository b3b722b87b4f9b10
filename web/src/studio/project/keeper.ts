// Keeps one game in the database as it is edited, and in step with other tabs of the browser.
import type { Database } from "./database";
import { changed, type Changes, type Files, isSame } from "./files";
import type { Project } from "./project";

const NONE: Files = new Map();

function difference(from: Files, to: Files): Changes {
  const paths = [...new Set([...from.keys(), ...to.keys()])];
  const differing = paths.filter((path) => !isSame(from.get(path), to.get(path)));
  return new Map(differing.map((path) => [path, to.get(path)]));
}

/** Its events are "stored", and "state" for any change of `isSafe`, `trouble` or `rescued`. */
export class Keeper extends EventTarget {
  /** Why the last write failed. */
  trouble: unknown;
  /** Where another tab's versions of files went, when both changed them at once. */
  readonly rescued: string[] = [];

  /** What the database will have once the writes under way are done. */
  private sent: Files;
  private writes = 0;

  /** `stored` is what the database has, as far as this tab knows. */
  constructor(
    readonly project: Project,
    private readonly database: Database,
    private stored = NONE,
  ) {
    super();
    this.sent = stored;
    project.addEventListener("edit", () => {
      void this.keep();
    });
  }

  get isStored(): boolean {
    return this.stored.size > 0;
  }

  /** Whether closing the page would lose no work. */
  get isSafe(): boolean {
    return this.writes === 0 && this.trouble === undefined;
  }

  async keep(): Promise<void> {
    const changes = difference(this.sent, this.project.files);
    this.sent = this.project.files;
    this.writes++;
    try {
      this.settle(changes, await this.database.write(this.project.label, changes));
      this.trouble = difference(this.sent, this.project.files).size > 0 ? this.trouble : undefined;
      this.dispatchEvent(new Event("stored"));
    } catch (error) {
      this.sent = this.stored;
      this.trouble = error;
    }
    this.writes--;
    this.dispatchEvent(new Event("state"));
  }

  /** Takes up what other tabs have stored, but for the files that this one has changed since. */
  async catchUp(): Promise<void> {
    if (!this.isStored) return;
    const theirs = await this.database.read(this.project.label.id);
    if (theirs.size === 0) {
      this.stored = this.sent = NONE; // it was deleted, and an edit here will bring it back
      return;
    }
    const news = [...difference(this.stored, theirs)].filter(([path]) =>
      isSame(this.project.files.get(path), this.stored.get(path)),
    );
    if (news.length === 0) return;
    this.stored = changed(this.stored, new Map(news));
    this.sent = changed(this.sent, new Map(news));
    this.project.follow(new Map(news));
  }

  private settle(changes: Changes, replaced: Changes | undefined): void {
    const known = this.stored;
    this.stored = changed(replaced ? known : NONE, changes);
    if (!replaced && known.size > 0) {
      this.sent = this.stored; // it had been deleted, so the rest of it is needed too
      void this.keep();
    }
    for (const [path, theirs] of replaced ?? []) {
      const isUnseen = !isSame(theirs, known.get(path)) && !isSame(theirs, changes.get(path));
      if (theirs && isUnseen) this.rescue(path, theirs);
    }
  }

  /** Under a name that no build takes up. */
  private rescue(path: string, bytes: Uint8Array): void {
    let copy = `${path}.other-tab`;
    for (let n = 2; this.project.files.has(copy); n++) copy = `${path}.other-tab-${n}`;
    this.rescued.push(copy);
    this.project.follow(new Map([[copy, bytes]]));
    void this.keep();
  }
}
