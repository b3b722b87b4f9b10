// Finds out what the stored flash holds, by asking a board of its own that is then thrown away.
// So looking never disturbs a game, and it sees what other tabs of the browser have saved.
import { chosen, chosenHardware, type Facts, inWords, readAnswer, readFacts } from "../board/facts";
import { type Catalog, everyButton, named } from "./catalog";
import { Machine } from "./machine";
import { type Parts, Run } from "./run";
import type { Storage } from "./storage";

export const ICON_SIZE = 24;

export interface Entry {
  name: string;
  title: string;
  game: string;
  icon: Uint32Array;
  /** Empty unless it is a level set. */
  levelSet: Uint8Array;
}

export interface Survey {
  facts: Facts;
  /** What the firmware expects to find on the bench. */
  parts: Parts;
  entries: Entry[];
}

/** With `like`, the bench gets the wiring and panel of that board, and nothing is saved. */
export function survey(catalog: Catalog, storage: Storage, like?: Facts): Survey {
  const wanted = like ?? storage.bench;
  const chip = catalog.chips.find((name) => name === wanted.chip) ?? catalog.chips[0] ?? "";
  const fitting = catalog.wirings.filter(({ byChip }) => byChip.has(chip));
  const wiring = (fitting.find(({ name }) => name === wanted.wiring) ?? fitting[0])?.name ?? "";
  const settings =
    wiring === like?.wiring
      ? `wiring ${wiring} panel ${like.panel} ${inWords(chosen(like, [{ name: "rotation" }]))}`
      : "";

  const machine = new Machine(catalog.module);
  storage.loadSave(machine);
  const run = Run.boot(catalog, machine, { chip, wiring, panel: "", settings, lent: 0 });
  const ask = (command: string) => readAnswer(run.type(command).trim().split("\n"));
  const facts = readFacts(ask("status"), ask("get"), ask("scores"), ask("file list").files);
  const entries = machine.rows("entry").map(([name = "", title = "", game = ""], index) => ({
    name,
    title,
    game,
    icon: machine.pixels("icon", index),
    levelSet: machine.bytes("entry_levels", index),
  }));

  const wires = chosenHardware(facts, catalog.settings);
  // Until someone says which board it is, it may as well have every button.
  const lent = wires.has("wiring") ? named(catalog.buttons, "menu").bit : everyButton(catalog);
  const parts = { chip, wiring: facts.wiring, panel: facts.panel, settings: inWords(wires), lent };
  return { facts, parts, entries };
}
