// The games, panels, chips and wirings, as the firmware's tables have them.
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
}

/** The GPIO for each use, such as "sck". Uses that have no pin are left out. */
export type Pins = Map<string, number>;

export interface Wiring {
  name: string;
  description: string;
  panel: Panel;
  pinsByChip: Map<string, Pins>;
  /** A product with the panel on it, which comes with one chip and needs no wires. */
  builtIn: boolean;
}

export interface Catalog {
  module: WebAssembly.Module;
  games: Game[];
  panels: Panel[];
  chips: string[];
  wirings: Wiring[];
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

function readPins(fields: string[]): Pins {
  const pins: Pins = new Map();
  for (let i = 0; i < fields.length; i += 2) {
    const gpio = Number(fields[i + 1]);
    if (gpio >= 0) pins.set(fields[i] ?? "", gpio);
  }
  return pins;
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
    .map(([name = "", description = "", bus = "", width, height, chipSelect]) => ({
      name,
      description,
      bus,
      width: Number(width),
      height: Number(height),
      hasChipSelect: chipSelect === "1",
    }));
  const chips = machine.rows("chip").flat();
  const wirings = machine.rows("wiring").map(([name = "", description = "", panel = ""], index) => {
    const pinsByChip = new Map<string, Pins>();
    chips.forEach((chip, chipIndex) => {
      const pins = readPins(machine.fields("pins", index, chipIndex));
      if (pins.size > 0) pinsByChip.set(chip, pins);
    });
    const builtIn = pinsByChip.size === 1;
    return { name, description, panel: named(panels, panel), pinsByChip, builtIn };
  });
  return { module, games, panels, chips, wirings };
}
