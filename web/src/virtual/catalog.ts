// The games, panels, chips, wirings and settings, as the firmware's tables have them.
import { Machine } from "./machine";

export interface Game {
  index: number;
  name: string;
  title: string;
  playsLevels: boolean;
  icon: Uint32Array;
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

/** The GPIO for each use, such as "sck". Uses that have no pin are left out. */
export type Pins = Map<string, { gpio: number; isButton: boolean }>;

export interface Wiring {
  name: string;
  description: string;
  panel: Panel;
  pinsByChip: Map<string, Pins>;
  /** A product with the panel on it, which needs no wires. */
  builtIn: boolean;
  /** Whether a newly flashed board finds it by itself. */
  isFound: boolean;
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
  games: Game[];
  panels: Panel[];
  /** The names of the keys that work each button; button i is bit i. */
  keys: string[][];
  chips: string[];
  wirings: Wiring[];
  settings: Setting[];
}

export function named<T extends { name: string }>(list: T[], name: string): T {
  const found = list.find((item) => item.name === name);
  if (!found) throw new Error(`this page does not know '${name}'`);
  return found;
}

/** "esp32s3" as Espressif writes it: "ESP32-S3". */
export function chipTitle(chip: string): string {
  return chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-");
}

function readPins(words: string, settings: Setting[]): Pins {
  const pairs = [...words.matchAll(/(\S+) (\S+)/g)];
  return new Map(
    pairs
      .filter(([, name = ""]) => named(settings, name).isPin)
      .map(([, name = "", value = ""]) => [
        name,
        { gpio: parseInt(value), isButton: named(settings, name).isButton },
      ]),
  );
}

export async function readCatalog(module: WebAssembly.Module): Promise<Catalog> {
  const machine = await Machine.create(module);
  const games = machine.rows("game").map(([name = "", title = "", playsLevels], index) => ({
    index,
    name,
    title,
    playsLevels: playsLevels === "1",
    icon: machine.pixels("icon", index),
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
  const keys = machine.rows("button").map(([, names = ""]) => names.split(" "));
  const chips = machine.rows("chip").flat();
  const settings = machine
    .rows("setting")
    .map(([name = "", scope = "", isPin, isButton, bus = "", ...choices]) => ({
      name,
      scope,
      isPin: isPin === "1",
      isButton: isButton === "1",
      bus,
      choices,
    }));
  const wirings = machine
    .rows("wiring")
    .map(([name = "", description = "", panel = "", readyMade, found], index) => {
      const pinsByChip = new Map<string, Pins>();
      chips.forEach((chip, chipIndex) => {
        const [words] = machine.fields("wiring_settings", index, chipIndex);
        if (words) pinsByChip.set(chip, readPins(words, settings));
      });
      return {
        name,
        description,
        panel: named(panels, panel),
        pinsByChip,
        builtIn: readyMade === "1",
        isFound: found === "1",
      };
    });
  return { module, games, panels, keys, chips, wirings, settings };
}
