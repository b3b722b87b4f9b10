// What a board says of itself at its console. Real and virtual boards are read alike.
import type { Setting } from "../virtual/catalog";

export interface Answer {
  values: Map<string, string>;
  notes: string[];
  files: string[];
}

export interface Value {
  text: string;
  /** By the user, and not by the wiring or a default. */
  isChosen: boolean;
}

export interface StoredFile {
  kind: string;
  game: string;
  size: number;
  title: string;
}

export interface Facts {
  chip: string;
  wiring: string;
  panel: string;
  status: Map<string, string>;
  settings: Map<string, Value>;
  /** For each entry of the launcher, in its order. */
  scores: Map<string, number>;
  files: StoredFile[];
}

const AUTO = " (auto)";

/** The board will not do what was asked. The message is its own. */
export class Refusal extends Error {}

export function readAnswer(lines: string[]): Answer {
  const answer: Answer = { values: new Map(), notes: [], files: [] };
  for (const line of lines) {
    const [, name, value = ""] = /^([\w-]+): (.*)$/.exec(line) ?? [];
    if (name === "error" && line === lines.at(-1)) throw new Refusal(value);
    if (name === "note") answer.notes.push(value);
    else if (name === "file") answer.files.push(value);
    else if (name) answer.values.set(name, value);
  }
  return answer;
}

/** `files` are those of the answer to `file list`. */
export function readFacts(status: Answer, get: Answer, scores: Answer, files: string[]): Facts {
  const [chip = "", wiring = "", panel = ""] = ["chip", "wiring", "panel"].map((name) =>
    status.values.get(name),
  );
  const settings = [...get.values].map(([name, text]): [string, Value] => [
    name,
    { text: text.replace(AUTO, ""), isChosen: !text.endsWith(AUTO) },
  ]);
  return {
    chip,
    wiring,
    panel,
    status: status.values,
    settings: new Map(settings),
    scores: new Map([...scores.values].map(([name, best]) => [name, Number(best)])),
    files: files.map((file) => {
      const [kind = "", game = "", size, ...title] = file.split(" ");
      return { kind, game, size: Number(size), title: title.join(" ") };
    }),
  };
}

/** Those of these settings that the user chose, with their values. */
export function chosen(facts: Facts, among: { name: string }[]): Map<string, string> {
  return new Map(
    among.flatMap(({ name }) => {
      const value = facts.settings.get(name);
      return value?.isChosen ? [[name, value.text] as const] : [];
    }),
  );
}

/** What the user has said about the hardware. */
export function chosenHardware(facts: Facts, settings: Setting[]): Map<string, string> {
  return chosen(
    facts,
    settings.filter(({ scope }) => scope !== "player"),
  );
}

/** As `set` takes them. */
export function inWords(settings: Map<string, string>): string {
  return [...settings].flat().join(" ");
}
