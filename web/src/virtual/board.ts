// One run of the firmware on the virtual board.
import { type Catalog, named, type Panel } from "./catalog";
import { Machine } from "./machine";

export const TICK_HZ = 120;
export const Button = { left: 1, right: 2, a: 4 };

/** The parts on the bench, and what the firmware is told. Empty text means the usual. */
export interface Hardware {
  wiring: string;
  panel: string;
  rotation: number;
  settings: string;
}

export const USUAL_HARDWARE: Hardware = { wiring: "", panel: "", rotation: 0, settings: "" };

export interface Program {
  game: string;
  levelSet?: Uint8Array | undefined;
  firstLevel?: number;
}

/** As `weecade run --stats` prints them. */
export interface Stats {
  game: string;
  ticks: number;
  frames: number;
  state: string;
  best: number;
  hash: string;
  time_us: number;
  bus_us: number;
  bus_bytes: number;
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

export class Board {
  readonly panel: Panel;
  readonly rotation: number;
  /** Of the upright picture. */
  readonly width: number;
  readonly height: number;
  /** A replay's length in ticks, or 0 if it has no end. */
  readonly length: number;
  readonly firstGame: string;

  private constructor(
    catalog: Catalog,
    readonly machine: Machine,
  ) {
    const [panel = "", rotation, length] = machine.fields("setup");
    this.panel = named(catalog.panels, panel);
    this.rotation = Number(rotation);
    this.length = Number(length);
    this.firstGame = this.stats.game;
    const onItsSide = this.rotation % 180 !== 0;
    this.width = onItsSide ? this.panel.height : this.panel.width;
    this.height = onItsSide ? this.panel.width : this.panel.height;
  }

  /** `machine` is new, but for its save. */
  static boot(catalog: Catalog, machine: Machine, program: Program, hardware: Hardware): Board {
    const { game, levelSet = null, firstLevel = 0 } = program;
    const { wiring, panel, rotation, settings } = hardware;
    machine.attempt(
      "start",
      game,
      wiring,
      panel,
      rotation,
      settings,
      levelSet,
      firstLevel,
      randomSeed(),
    );
    return new Board(catalog, machine);
  }

  static async replay(catalog: Catalog, recording: Uint8Array): Promise<Board> {
    const machine = await Machine.create(catalog.module);
    machine.attempt("start_replay", recording, randomSeed());
    return new Board(catalog, machine);
  }

  get stats(): Stats {
    return JSON.parse(this.machine.text("stats")) as Stats;
  }

  get isOver(): boolean {
    return this.machine.call("is_over") !== 0;
  }

  get hasTwoButtons(): boolean {
    return (this.machine.call("buttons") & Button.left) !== 0;
  }

  run(milliseconds: number): void {
    this.machine.call("run_us", Math.round(milliseconds * 1000));
  }

  /** Runs silently towards a tick, for a part of a frame. Returns whether it got there. */
  hurry(tick: number): boolean {
    const deadline = performance.now() + 12;
    for (let left; (left = tick - this.stats.ticks) > 0;) {
      if (performance.now() > deadline) return false;
      this.machine.call("run_ticks", Math.min(left, TICK_HZ));
    }
    return true;
  }
}
