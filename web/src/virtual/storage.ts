// What the browser keeps between visits: the virtual board's flash, and what no firmware can know.
import { fromCharacters, toCharacters } from "../base/base64";
import { reasonOf } from "../base/dom";
import type { Machine } from "./machine";

type Key = "save" | "save.unreadable" | "bench" | "muted" | "choices";

export class Storage {
  /** Stands in for the browser's storage once that has refused, until the page is closed. */
  private readonly unsaved = new Map<Key, string>();

  constructor(
    private readonly prefix: string,
    private readonly warn: (message: string) => void,
  ) {}

  /** For changes made by another tab of the browser. */
  onChange(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.prefix)) listener();
    });
  }

  loadSave(machine: Machine): void {
    try {
      const warning = machine.attempt("load_save", this.readSave());
      if (warning) this.warn(`Some of what was saved here is lost: ${warning}.`);
    } catch (error) {
      const unreadable = this.read("save");
      this.write("save", ""); // first, as there may be no room for two copies
      this.write("save.unreadable", unreadable);
      this.warn(
        `The save in this browser cannot be used (${reasonOf(error)}), so it was set aside.`,
      );
    }
  }

  /** It merges, as another tab may have saved since. */
  storeSave(machine: Machine): void {
    const image = machine.bytes("merge_save", this.readSave());
    this.write("save", toCharacters(image));
  }

  /** The chip, and the wires that a firmware which has been told nothing will find. */
  get bench(): { chip: string; wiring: string } {
    const [chip = "", wiring = ""] = this.read("bench").split(" ");
    return { chip, wiring };
  }

  set bench({ chip, wiring }) {
    this.write("bench", `${chip} ${wiring}`);
  }

  get muted(): boolean {
    return this.read("muted") !== "";
  }

  set muted(muted) {
    this.write("muted", muted ? "yes" : "");
  }

  /** The first release kept the game and the board beside the flash. Gives them once, as commands. */
  takeOldChoices(): string[] {
    const old = new URLSearchParams(this.read("choices"));
    if (!old.has("game")) return [];
    this.write("choices", "");
    const get = (name: string) => old.get(name) ?? "";
    const pairs = ["wiring", "panel", "rotation"]
      .filter((name) => !["", "0"].includes(get(name)))
      .map((name) => `${name} ${get(name)}`);
    return [`set ${pairs.join(" ")} ${get("settings")}`, `play ${get("game")}`];
  }

  private readSave(): Uint8Array {
    return fromCharacters(this.read("save"));
  }

  private read(key: Key): string {
    try {
      return this.unsaved.get(key) ?? localStorage.getItem(this.prefix + key) ?? "";
    } catch {
      return "";
    }
  }

  private write(key: Key, value: string): void {
    try {
      localStorage.setItem(this.prefix + key, value);
      this.unsaved.delete(key);
    } catch {
      if (this.unsaved.size === 0) {
        this.warn(
          "This browser's storage is full or blocked, so scores last until the page closes.",
        );
      }
      this.unsaved.set(key, value);
    }
  }
}
