// The form of the Set up tab. Each field is named as the console's setting is. Settings that the
// page has no field for get one from the firmware's table.
import { type Catalog, named, type Setting } from "../virtual/catalog";
import { find, make, offer, part } from "../base/dom";
import { panelChoices } from "./play";
import { wiringChoices } from "./wire";

const AUTO = " (auto)";

type Field = HTMLInputElement | HTMLSelectElement;

function makeField({ name, choices }: Setting): HTMLElement {
  const options = ["auto", ...choices].map((choice) => new Option(choice));
  const field =
    choices.length > 0
      ? make("select", { name }, ...options)
      : make("input", { name, maxLength: 16, autocomplete: "off" });
  return make("label", {}, name, field);
}

function valueOf(field: Field): string {
  if (field.type === "checkbox") return field.matches(":checked") ? "on" : "off";
  return field.value.replace(/gpio|\s/gi, "") || "auto";
}

/** `value` is as the console's `get` gives it. */
function fill(field: Field, value: string): void {
  const plain = value.replace(AUTO, "");
  const isAuto = value !== plain;
  if (field instanceof HTMLSelectElement) {
    const offersAuto = [...field.options].some((option) => option.value === "auto");
    field.value = isAuto && offersAuto ? "auto" : plain;
  } else if (field.type === "checkbox") {
    field.checked = plain === "on";
  } else {
    field.value = isAuto ? "" : plain;
    field.placeholder = isAuto ? plain : "";
  }
}

export class SettingsForm {
  private readonly form = find("settings", HTMLFormElement);
  private readonly wiring = find("set-wiring", HTMLSelectElement);
  private readonly panel = find("set-panel", HTMLSelectElement);
  private chip = "";
  private values = new Map<string, string>();
  /** What each field held before the user touched it. */
  private untouched = new Map<string, string>();

  constructor(private readonly catalog: Catalog) {
    const given = this.fields().map(({ name }) => name);
    const rest = catalog.settings.filter(({ name }) => !given.includes(name));
    part("pins").append(...rest.filter(({ isPin }) => isPin).map(makeField));
    part("other-settings").append(...rest.filter(({ isPin }) => !isPin).map(makeField));
    this.wiring.addEventListener("change", () => {
      this.followWiring(named(catalog.wirings, this.wiring.value).panel.name);
    });
    this.panel.addEventListener("change", () => {
      this.followPanel();
    });
  }

  /** `values` is the answer to the console's `get`. */
  load(chip: string, values: Map<string, string>): void {
    this.chip = chip;
    this.values = values;
    const wirings = this.catalog.wirings.filter(({ pinsByChip }) => pinsByChip.has(chip));
    if (!wirings.some(({ name }) => name === this.inForce("wiring"))) {
      throw new Error("This board's firmware is newer than this page. Set it up from its console.");
    }
    offer(this.wiring, wiringChoices(wirings));
    offer(this.panel, panelChoices(this.catalog.panels));
    for (const field of this.fields()) fill(field, values.get(field.name) ?? AUTO);
    this.untouched = new Map(this.fields().map((field) => [field.name, valueOf(field)]));
    this.suitPanel();
  }

  /** For when the fields no longer describe the board that is connected. */
  forget(): void {
    this.untouched.clear();
  }

  get isEdited(): boolean {
    return this.untouched.size > 0 && this.changes() !== "";
  }

  /** The pairs for the console's `set`, or "" if nothing has changed. */
  changes(): string {
    return this.fields()
      .filter((field) => valueOf(field) !== this.untouched.get(field.name))
      .map((field) => `${field.name} ${valueOf(field)}`)
      .join(" ");
  }

  inForce(name: string): string {
    return this.values.get(name)?.replace(AUTO, "") ?? "";
  }

  /** The chosen pairs that a virtual board needs besides its wiring and panel. */
  extras(): string {
    return this.catalog.settings
      .filter(({ name, scope }) => ["wiring", "panel"].includes(scope) && name !== "panel")
      .filter(({ name }) => this.values.get(name)?.endsWith(AUTO) === false)
      .map(({ name }) => `${name} ${this.inForce(name)}`)
      .join(" ");
  }

  private fields(): Field[] {
    return [...this.form.querySelectorAll<Field>("[name]")];
  }

  /** The board keeps these for the wiring or panel that they were made for, and so does the form. */
  private showScope(scope: string, isInForce: boolean): void {
    const pins = named(this.catalog.wirings, this.wiring.value).pinsByChip.get(this.chip);
    for (const field of this.fields()) {
      const { name, isPin, scope: own } = named(this.catalog.settings, field.name);
      if (own !== scope || field === this.panel) continue;
      const usual = isPin ? String(pins?.get(name)?.gpio ?? "none") : "";
      fill(field, isInForce ? (this.values.get(name) ?? AUTO) : usual + AUTO);
      this.untouched.set(name, valueOf(field));
    }
  }

  private followWiring(panel: string): void {
    const isInForce = this.wiring.value === this.inForce("wiring");
    const usual = named(this.catalog.wirings, this.wiring.value).panel.name;
    this.untouched.set("panel", isInForce ? this.inForce("panel") : usual);
    this.panel.value = isInForce && panel === usual ? this.inForce("panel") : panel;
    this.showScope("wiring", isInForce);
    this.suitPanel();
  }

  /** A panel cannot go on the wires of another bus. */
  private followPanel(): void {
    const { name, bus } = named(this.catalog.panels, this.panel.value);
    if (named(this.catalog.wirings, this.wiring.value).panel.bus === bus) {
      this.suitPanel();
    } else {
      this.wiring.value = this.catalog.wirings.find(({ panel }) => panel.bus === bus)?.name ?? "";
      this.followWiring(name);
    }
  }

  private suitPanel(): void {
    const panel = named(this.catalog.panels, this.panel.value);
    const sameWiring = this.wiring.value === this.inForce("wiring");
    this.showScope("panel", sameWiring && panel.name === this.inForce("panel"));
    for (const field of this.fields()) {
      const { bus } = named(this.catalog.settings, field.name);
      if (bus && field.parentElement) field.parentElement.hidden = bus !== panel.bus;
    }
    for (const option of find("set-rotation", HTMLSelectElement).options) {
      option.disabled = !panel.hasColor && Number(option.value) % 180 > 0;
    }
  }
}
