// The games, panels, chips, buttons, wirings and settings, as the firmware's tables have them.
import { Machine } from "./machine";

export interface Game {
  index: number;
  name: string;
  title: string;
  playsLevels: boolean;
  author: string;
  instructions: string;
}

export interface Panel {
  name: string;
  description: string;
  bus: string;
  width: number;
  height: number;
  hasChipSelect: boolean;
  hasColor: boolean;
}

export interface Button {
  name: string;
  bit: number;
  /** Such as "Left", "Space" or "Z". */
  keys: string[];
}

export interface Wiring {
  name: string;
  description: string;
  panel: Panel;
  /** Its settings, for each chip that it is made with. */
  byChip: Map<string, Map<string, string>>;
  /** A product with the panel on it, which needs no wires. */
  isReadyMade: boolean;
}

export interface Setting {
  name: string;
  /** What a value is kept for: "player", "board", "wiring" or "panel". */
  scope: string;
  isPin: boolean;
  isButton: boolean;
  /** For a pin that only the panels on one bus use; otherwise "". */
  bus: string;
  /** Its values, if they have names. */
  choices: string[];
}

export interface Catalog {
  module: WebAssembly.Module;
  /** The module's checksum. A paused game is kept only for the build that paused it. */
  build: number;
  games: Game[];
  panels: Panel[];
  chips: string[];
  buttons: Button[];
  wirings: Wiring[];
  settings: Setting[];
}

export function named<T extends { name: string }>(list: T[], name: string): T {
  const found = list.find((item) => item.name === name);
  if (!found) throw new Error(`this page does not know '${name}'`);
  return found;
}

export function everyButton({ buttons }: Catalog): number {
  return 2 ** buttons.length - 1;
}

/** "esp32s3" as Espressif writes it: "ESP32-S3". */
export function chipTitle(chip: string): string {
  return chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-");
}

function readWirings(machine: Machine, chips: string[], panels: Panel[]): Wiring[] {
  return machine.rows("wiring").map(([name = "", description = "", panel = "", made], index) => {
    const byChip = new Map<string, Map<string, string>>();
    chips.forEach((chip, chipIndex) => {
      const [words] = machine.fields("wiring_settings", index, chipIndex);
      const pairs = [...(words ?? "").matchAll(/(\S+) (\S+)/g)];
      if (words) byChip.set(chip, new Map(pairs.map(([, key = "", value = ""]) => [key, value])));
    });
    return { name, description, panel: named(panels, panel), byChip, isReadyMade: made === "1" };
  });
}

/** Takes the bytes of weecade.wasm. */
export async function readCatalog(bytes: Uint8Array): Promise<Catalog> {
  const module = await WebAssembly.compile(new Uint8Array(bytes));
  const machine = new Machine(module);
  const build = machine.call("checksum", bytes);
  const games = machine
    .rows("game")
    .map(([name = "", title = "", levels, author = "", instructions = ""], index) => ({
      index,
      name,
      title,
      playsLevels: levels === "1",
      author,
      instructions,
    }));
  const panels = machine
    .rows("panel")
    .map(([name = "", description = "", bus = "", width, height, chipSelect, color]) => ({
      name,
      description,
      bus,
      width: Number(width),
      height: Number(height),
      hasChipSelect: chipSelect === "1",
      hasColor: color === "1",
    }));
  const chips = machine.rows("chip").flat();
  const buttons = machine
    .rows("button")
    .map(([name = "", keys = ""], index) => ({ name, bit: 1 << index, keys: keys.split(" ") }));
  const settings = machine
    .rows("setting")
    .map(([name = "", scope = "", pin, button, bus = "", ...choices]) => ({
      name,
      scope,
      isPin: pin === "1",
      isButton: button === "1",
      bus,
      choices,
    }));
  const wirings = readWirings(machine, chips, panels);
  return { module, build, games, panels, chips, buttons, wirings, settings };
}
