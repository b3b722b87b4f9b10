// What the browser keeps between visits: the virtual board's flash, and the visitor's choices.
import { type Hardware, USUAL_HARDWARE } from "./board";
import { reasonOf } from "../base/dom";
import type { Machine } from "./machine";

const SAVE_KEY = "weecade.save";
const SET_ASIDE_KEY = "weecade.save.unreadable";
const CHOICES_KEY = "weecade.choices";

export interface Choices extends Hardware {
  game: string;
}

export class Storage {
  /** Stands in for the browser's storage once that has refused, until the page is closed. */
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly warn: (message: string) => void) {}

  loadSave(machine: Machine): void {
    try {
      const warning = machine.attempt("load_save", this.readSave());
      if (warning) this.warn(`Some of what was saved here is lost: ${warning}.`);
    } catch (error) {
      const unreadable = this.read(SAVE_KEY);
      this.write(SAVE_KEY, ""); // first, as there may be no room for two copies
      this.write(SET_ASIDE_KEY, unreadable);
      this.warn(
        `The save in this browser cannot be used (${reasonOf(error)}), so it was set aside.`,
      );
    }
  }

  /** It merges, as another tab may have saved since. */
  storeSave(machine: Machine): void {
    const image = machine.bytes("merge_save", this.readSave());
    this.write(SAVE_KEY, Array.from(image, (byte) => String.fromCharCode(byte)).join(""));
  }

  get choices(): Choices {
    const stored = new URLSearchParams(this.read(CHOICES_KEY));
    return {
      game: stored.get("game") ?? "",
      wiring: stored.get("wiring") ?? USUAL_HARDWARE.wiring,
      panel: stored.get("panel") ?? USUAL_HARDWARE.panel,
      rotation: Number(stored.get("rotation")),
      settings: stored.get("settings") ?? USUAL_HARDWARE.settings,
    };
  }

  set choices(choices: Choices) {
    const fields = { ...choices, rotation: String(choices.rotation) };
    this.write(CHOICES_KEY, new URLSearchParams(fields).toString());
  }

  private readSave(): Uint8Array {
    return Uint8Array.from(this.read(SAVE_KEY), (character) => character.charCodeAt(0));
  }

  private read(key: string): string {
    try {
      return this.unsaved.get(key) ?? localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  private write(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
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
