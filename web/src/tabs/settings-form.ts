// The form of the Set up tab. Each field is named as the console's setting is.
import { type Catalog, named } from "../virtual/catalog";
import { find, make, offer, part } from "../base/dom";
import { panelChoices } from "./play";
import { wiringChoices } from "./wire";

/** What the firmware undoes when the panel changes, and what it never undoes. */
const PANEL_SETTINGS = [
  "rotation",
  "offset-x",
  "offset-y",
  "swap-red-blue",
  "invert",
  "swap-spi-mode",
];
const PREFERENCES = ["sound", "pace", "brightness"];

const AUTO = " (auto)";
const PIN_USES: Record<string, string[]> = {
  SPI: ["sck", "mosi", "dc", "cs", "rst", "backlight", "left", "right", "a", "buzzer"],
  I2C: ["sda", "scl", "left", "right", "a", "buzzer"],
};

type Field = HTMLInputElement | HTMLSelectElement;

export class SettingsForm {
  private readonly form = find("settings", HTMLFormElement);
  private readonly wiring = find("set-wiring", HTMLSelectElement);
  private readonly panel = find("set-panel", HTMLSelectElement);
  private chip = "";
  private loaded = new Map<string, string>();

  constructor(private readonly catalog: Catalog) {
    this.wiring.addEventListener("change", () => {
      this.showWiring();
      this.panel.value = named(catalog.wirings, this.wiring.value).panel.name;
      this.resetPanelSettings();
    });
    this.panel.addEventListener("change", () => {
      this.followPanel();
      this.resetPanelSettings();
    });
  }

  /** `values` is the answer to the console's `get`. */
  load(chip: string, values: Map<string, string>): void {
    this.chip = chip;
    const wirings = this.catalog.wirings.filter(({ pinsByChip }) => pinsByChip.has(chip));
    if (!wirings.some(({ name }) => name === values.get("wiring")?.replace(AUTO, ""))) {
      throw new Error("This board's firmware is newer than this page. Set it up from its console.");
    }
    offer(this.wiring, wiringChoices(wirings));
    offer(this.panel, panelChoices(this.catalog.panels));
    this.wiring.value = values.get("wiring")?.replace(AUTO, "") ?? "";
    this.showWiring();
    for (const field of this.fields()) {
      const value = values.get(field.name) ?? "";
      const plain = value.replace(AUTO, "");
      if (field instanceof HTMLSelectElement) field.value = plain;
      else if (field.type === "checkbox") field.checked = plain === "on";
      else field.value = value.endsWith(AUTO) ? "" : plain;
    }
    this.limitRotation();
    this.loaded = this.read();
  }

  /** For when the fields no longer describe the board that is connected. */
  forget(): void {
    this.loaded.clear();
  }

  get isEdited(): boolean {
    return this.loaded.size > 0 && this.changes() !== "";
  }

  /** The pairs for the console's `set`, or "" if nothing has changed. */
  changes(): string {
    const now = this.read();
    const differs = (name: string) => now.get(name) !== this.loaded.get(name);
    // Another wiring or panel undoes settings on the board, so then all of them are given again.
    const all = differs("wiring") || differs("panel");
    return [...now]
      .filter(([name]) => differs(name) || (all && !PREFERENCES.includes(name)))
      .flat()
      .join(" ");
  }

  /** The pairs that a virtual board needs besides its wiring, panel and rotation. */
  extras(): string {
    const elsewhere = [...PREFERENCES, "wiring", "panel", "rotation"];
    return [...this.read()]
      .filter(([name, value]) => !elsewhere.includes(name) && value !== "auto" && value !== "off")
      .flat()
      .join(" ");
  }

  read(): Map<string, string> {
    const valueOf = (field: Field) => {
      if (field.type === "checkbox") return field.matches(":checked") ? "on" : "off";
      return field.value.replace(/gpio|\s/gi, "") || "auto";
    };
    return new Map(this.fields().map((field) => [field.name, valueOf(field)]));
  }

  private fields(): Field[] {
    return [...this.form.querySelectorAll<Field>("[name]")];
  }

  private showWiring(): void {
    const wiring = named(this.catalog.wirings, this.wiring.value);
    const usual = wiring.pinsByChip.get(this.chip);
    const fields = (PIN_USES[wiring.panel.bus] ?? []).map((name) => {
      const placeholder = String(usual?.get(name) ?? "none");
      return make(
        "label",
        {},
        name,
        make("input", { name, placeholder, maxLength: 8, autocomplete: "off" }),
      );
    });
    part("pins").replaceChildren(...fields);
  }

  /** An OLED cannot go on a TFT's wires, nor the reverse. */
  private followPanel(): void {
    const { bus } = named(this.catalog.panels, this.panel.value);
    if (named(this.catalog.wirings, this.wiring.value).panel.bus === bus) return;
    this.wiring.value = this.catalog.wirings.find(({ panel }) => panel.bus === bus)?.name ?? "";
    this.showWiring();
  }

  private resetPanelSettings(): void {
    for (const field of this.fields().filter(({ name }) => PANEL_SETTINGS.includes(name))) {
      if (field instanceof HTMLSelectElement) field.selectedIndex = 0;
      else if (field.type === "checkbox") field.checked = false;
      else field.value = "";
    }
    this.limitRotation();
  }

  private limitRotation(): void {
    const isOled = named(this.catalog.wirings, this.wiring.value).panel.bus === "I2C";
    for (const option of find("set-rotation", HTMLSelectElement).options) {
      option.disabled = isOled && Number(option.value) % 180 !== 0;
    }
  }
}
