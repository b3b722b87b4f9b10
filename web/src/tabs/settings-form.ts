// The form of the Set up tab, made from the firmware's table. It holds only what has been typed.
import { make, offer, part } from "../base/dom";
import type { Board } from "../board/board";
import { labelOf, wordFor } from "../board/words";
import type { Setting } from "../virtual/catalog";
import { described } from "./which-board";

type Field = HTMLInputElement | HTMLSelectElement;

const ONE_TO_FIVE = ["1", "2", "3", "4", "5"];
/** The choices for settings whose values are numbers, and so have no names in the firmware. */
const LISTED: Record<string, string[] | undefined> = {
  rotation: ["0", "90", "180", "270"],
  brightness: ONE_TO_FIVE,
  volume: ONE_TO_FIVE,
};

function sectionOf({ name, scope, isPin }: Setting): string {
  if (["wiring", "panel", "rotation"].includes(name)) return "main-settings";
  if (isPin) return "pins";
  return { player: "player-settings", panel: "panel-settings" }[scope] ?? "other-settings";
}

export class SettingsForm {
  private readonly fields = new Map<Setting, Field>();
  private readonly typed = new Map<Setting, string>();
  private typedFor = "";

  constructor(private readonly board: Board) {
    // Of the pins, it is the buttons' that most people come to change.
    const inOrder = [...board.catalog.settings].sort(
      (a, b) => Number(b.isButton) - Number(a.isButton),
    );
    for (const setting of inOrder) {
      const { name } = setting;
      const field =
        setting.choices.length > 0 || LISTED[name]
          ? make("select", { name })
          : make("input", { name, autocomplete: "off", autocapitalize: "off", spellcheck: false });
      field.addEventListener("input", () => {
        field.removeAttribute("aria-invalid");
        this.typed.set(setting, field.value);
      });
      this.fields.set(setting, field);
      part(sectionOf(setting)).append(make("label", {}, labelOf(setting), field));
    }
    board.watch(() => {
      // What was typed outlasts a lost connection, but is not meant for another board.
      const now = [board.link === "virtual", board.facts.chip, board.facts.wiring].join();
      if (now !== this.typedFor) this.forgetTyping();
      this.typedFor = now;
      this.show();
    });
  }

  /** Only what the user has changed. It throws for a field that makes no sense. */
  changes(): Map<string, string> {
    const changes = new Map<string, string>();
    for (const [setting, text] of this.typed) {
      try {
        const word = wordFor(setting, text);
        if (word !== (this.savedText(setting) || "auto")) changes.set(setting.name, word);
      } catch (error) {
        this.pointAt(setting.name);
        throw error;
      }
    }
    return changes;
  }

  forgetTyping(): void {
    this.typed.clear();
    for (const field of this.fields.values()) field.removeAttribute("aria-invalid");
    this.show();
  }

  /** Unfolds the field that is to blame. */
  pointAt(name: string | undefined): void {
    const field = [...this.fields.values()].find((each) => each.name === name);
    field?.closest("details")?.setAttribute("open", "");
    field?.setAttribute("aria-invalid", "true");
    field?.focus();
  }

  /** Empty, if it is left to the board. */
  private savedText({ name }: Setting): string {
    const value = this.board.facts.settings.get(name);
    return value?.isChosen ? value.text : "";
  }

  private choicesFor({ name, choices }: Setting): [string, string][] {
    const { catalog, facts, panel } = this.board;
    if (name === "wiring")
      return described(catalog.wirings.filter(({ byChip }) => byChip.has(facts.chip)));
    if (name === "panel") return described(catalog.panels);
    const fits = (value: string) =>
      name !== "rotation" || panel.hasColor || Number(value) % 180 === 0;
    return (LISTED[name] ?? choices).filter(fits).map((value) => [value, value]);
  }

  private show(): void {
    for (const [setting, field] of this.fields) {
      const value = this.board.facts.settings.get(setting.name);
      const usual = value?.isChosen ? "" : (value?.text ?? "");
      if (field instanceof HTMLSelectElement) {
        offer(field, [["", usual ? `auto (${usual})` : "auto"], ...this.choicesFor(setting)]);
      } else {
        field.placeholder = usual;
      }
      const text = this.typed.get(setting) ?? this.savedText(setting);
      if (field.value !== text) field.value = text;
      const isUnused = !value || (setting.bus !== "" && setting.bus !== this.board.panel.bus);
      field.parentElement?.toggleAttribute("hidden", isUnused);
    }
  }
}
