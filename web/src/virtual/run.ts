// One run of the firmware on the virtual board.
import { type Catalog, named, type Panel, type Wiring } from "./catalog";
import { Machine } from "./machine";

export const TICK_HZ = 120;

const LOG_MARK = /^# (game: |(?=warning: ))/;
const LOG_LINES = 200;

/** What is on the bench. */
export interface Parts {
  chip: string;
  wiring: string;
  /** Empty for the wiring's usual one. */
  panel: string;
  /** The settings that the wires have to follow, in the words of `set`. */
  settings: string;
  /** Buttons that the keyboard has, and the board may lack. */
  lent: number;
}

export interface Program {
  /** An entry of the launcher. Without one, the firmware opens what was played last. */
  game?: string;
  levelSet?: Uint8Array | undefined;
  firstLevel?: number;
  /** Played from memory, and not stored on the board. */
  cart?: Uint8Array;
  /** Scores and progress are not saved. */
  isPractice?: boolean;
  /** Goes on from a paused game, if the save holds one. The run is then not recorded. */
  mayResume?: boolean;
}

/** As `weecade run --stats` prints them. */
export interface Stats {
  game: string;
  board: string;
  ticks: number;
  frames: number;
  state: string;
  score: number;
  best: number;
  hash: string;
  time_us: number;
  bus_us: number;
  bus_bytes: number;
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

export class Run {
  readonly wiring: Wiring;
  readonly panel: Panel;
  readonly rotation: number;
  /** Of the upright picture. */
  readonly width: number;
  readonly height: number;
  /** A replay's length in ticks, or 0 if it has no end. */
  readonly length: number;
  /** The last tick in which a game was being played, or 0. */
  playedUntil = 0;
  /** The latest lines that the game gave to wee_log, and the firmware's warnings. */
  readonly log: string[] = [];

  private partLine = "";

  private constructor(
    catalog: Catalog,
    readonly machine: Machine,
    readonly lent = 0,
    private readonly isRecorded = true,
  ) {
    const [wiring = "", panel = "", rotation, length] = machine.fields("setup");
    this.wiring = named(catalog.wirings, wiring);
    this.panel = named(catalog.panels, panel);
    this.rotation = Number(rotation);
    this.length = Number(length);
    const onItsSide = this.rotation % 180 !== 0;
    this.width = onItsSide ? this.panel.height : this.panel.width;
    this.height = onItsSide ? this.panel.width : this.panel.height;
  }

  /** `machine` is new, but for its save. */
  static boot(catalog: Catalog, machine: Machine, parts: Parts, program: Program = {}): Run {
    const { chip, wiring, panel, settings, lent } = parts;
    const { game = "", levelSet = null, firstLevel = 0, cart = null } = program;
    const { isPractice = false, mayResume = false } = program;
    const hardware = [chip, wiring, panel, settings, lent];
    const software = [game, levelSet, firstLevel, cart, Number(isPractice), Number(mayResume)];
    machine.attempt("start", ...hardware, ...software, catalog.build, randomSeed());
    return new Run(catalog, machine, lent, !mayResume);
  }

  static replay(catalog: Catalog, recording: Uint8Array): Run {
    const machine = new Machine(catalog.module);
    machine.attempt("start_replay", recording, randomSeed());
    return new Run(catalog, machine);
  }

  get stats(): Stats {
    return JSON.parse(this.machine.text("stats")) as Stats;
  }

  /** Throws the reason if there is none. */
  recording(): Uint8Array<ArrayBuffer> {
    if (this.isRecorded) return this.machine.bytes("recording");
    throw new Error(
      "This game went on from an earlier visit, so it is not being recorded. Choose a game above to start afresh.",
    );
  }

  get isOver(): boolean {
    return this.machine.call("is_over") !== 0;
  }

  /** The entry that is open, with those of the board's buttons that suit it. */
  get entry(): { name: string; buttons: number; instructions: string } {
    const [name = "", suited, instructions = ""] = this.machine.fields("open_entry");
    return { name, buttons: Number(suited) & this.machine.call("buttons"), instructions };
  }

  advance(milliseconds: number): void {
    this.machine.call("run_us", Math.round(milliseconds * 1000));
    this.takeNotes();
  }

  /** Runs silently towards a tick, for a part of a frame. Returns whether it got there. */
  hurry(tick: number): boolean {
    const deadline = performance.now() + 12;
    for (let left; (left = tick - this.stats.ticks) > 0;) {
      if (performance.now() > deadline) return false;
      this.machine.call("run_ticks", Math.min(left, TICK_HZ));
      this.takeNotes();
    }
    return true;
  }

  /** Types a line at the console, and gives what the board printed in answer. */
  type(line: string): string {
    this.takeNotes();
    this.machine.setLine(line);
    this.machine.call("console");
    return this.takeNotes();
  }

  private takeNotes(): string {
    const { state, ticks } = this.stats;
    if (state === "play") this.playedUntil = ticks;
    const printed = this.machine.text("take_printed");
    const lines = (this.partLine + printed).split(/[\r\n]+/);
    this.partLine = lines.pop() ?? "";
    for (const line of lines) if (LOG_MARK.test(line)) this.log.push(line.replace(LOG_MARK, ""));
    this.log.splice(0, this.log.length - LOG_LINES);
    return printed;
  }
}
