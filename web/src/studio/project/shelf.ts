// All the games that this browser keeps, and the one that is open.
import { Database } from "./database";
import type { Files } from "./files";
import { Keeper } from "./keeper";
import { type Label, Project } from "./project";

const LAST_OPEN = "weecade-studio.open";

/** A tab returns to its own game, and a new tab to the last that any had open. */
function memories(): globalThis.Storage[] {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}

/**
 * Its events are "open", for another game; "change", for that game's files; and "state", for other
 * labels or a keeper's news.
 */
export class Shelf extends EventTarget {
  /** Why the database cannot be read. */
  trouble: unknown;

  private readonly database = new Database();
  private readonly otherTabs = new BroadcastChannel("weecade-studio");
  /** Each game that this tab has had open, so that one which cannot be stored is not lost. */
  private readonly keepers = new Map<string, Keeper>();
  private stored: Label[] = [];
  private current: Keeper | undefined;

  constructor() {
    super();
    const catchUp = () => {
      if (!document.hidden) void this.catchUp();
    };
    this.otherTabs.addEventListener("message", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    addEventListener("focus", catchUp);
    addEventListener("beforeunload", (event) => {
      if ([...this.keepers.values()].some(({ isSafe }) => !isSafe)) event.preventDefault();
    });
  }

  get keeper(): Keeper {
    if (!this.current) throw new Error("No game is open.");
    return this.current;
  }

  get project(): Project {
    return this.keeper.project;
  }

  /** From the oldest. */
  get labels(): Label[] {
    const unstored = [...this.keepers.values()]
      .filter((keeper) => keeper === this.current || !keeper.isSafe)
      .map(({ project }) => project.label);
    const byId = new Map([...this.stored, ...unstored].map((label) => [label.id, label]));
    return [...byId.values()].sort((a, b) => a.madeAt - b.madeAt);
  }

  /** Opens the game that was open last, or else the newest. Returns whether there was one. */
  async reopen(): Promise<boolean> {
    await this.catchUp();
    const ids = this.labels.map(({ id }) => id);
    const last = memories().map((memory) => memory.getItem(LAST_OPEN) ?? "");
    const id = last.find((each) => ids.includes(each)) ?? ids.at(-1);
    if (id) await this.open(id);
    return id !== undefined;
  }

  async open(id: string): Promise<void> {
    const label = this.labels.find((each) => each.id === id);
    if (!label) throw new Error("That game has been deleted.");
    let keeper = this.keepers.get(id);
    if (!keeper) {
      const files = await this.database.read(id);
      keeper = this.watch(new Project(label, files), files);
    }
    this.show(keeper);
    await this.catchUp();
  }

  /** It is stored when it is first edited, or with `keeper.keep()`. */
  add(project: Project): void {
    this.show(this.watch(project));
  }

  /** From now on, a game from a link counts as the maker's own. */
  async adopt({ label }: Project): Promise<void> {
    if (!label.isGuest) return;
    label.isGuest = false;
    await this.keepers.get(label.id)?.keep();
  }

  /** Another game is then to be opened. */
  async removeOpen(): Promise<void> {
    const { id } = this.project.label;
    if (this.keeper.isStored) await this.database.remove(id);
    this.keepers.delete(id);
    this.stored = this.stored.filter((label) => label.id !== id);
    this.otherTabs.postMessage(id);
  }

  private watch(project: Project, stored?: Files): Keeper {
    const keeper = new Keeper(project, this.database, stored);
    project.addEventListener("change", () => {
      if (keeper === this.current) this.dispatchEvent(new Event("change"));
    });
    keeper.addEventListener("state", () => this.dispatchEvent(new Event("state")));
    keeper.addEventListener("stored", () => {
      const { label } = project;
      if (!this.stored.some(({ id }) => id === label.id)) {
        this.stored.push(label);
        // Or a browser that is short of room may clear the site's data.
        if (isSecureContext) void navigator.storage.persist();
      }
      this.otherTabs.postMessage(label.id);
    });
    this.keepers.set(project.label.id, keeper);
    return keeper;
  }

  private show(keeper: Keeper): void {
    this.current = keeper;
    try {
      for (const memory of memories()) memory.setItem(LAST_OPEN, keeper.project.label.id);
    } catch {
      // Then the next visit opens the newest game.
    }
    this.dispatchEvent(new Event("open"));
    this.dispatchEvent(new Event("state"));
  }

  private async catchUp(): Promise<void> {
    try {
      this.stored = await this.database.list();
      await this.current?.catchUp();
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error;
    }
    if (this.current) this.dispatchEvent(new Event("state"));
  }
}
