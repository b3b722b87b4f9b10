// The board on the page: which one it is, and keeping it in step with the clock.
import { Board, type Hardware, type Program, USUAL_HARDWARE } from "./board";
import type { Catalog } from "./catalog";
import { Machine } from "./machine";
import type { Storage } from "./storage";

/** After a longer stall the game carries on from where it was, and does not rush. */
const CATCH_UP_MS = 100;

/** Its events are "change", for another board or a pause, and "frame", once time has passed. */
export class Arcade extends EventTarget {
  /** The player's own board. It waits while a replay is shown. */
  own: Board;
  replay: Board | undefined;
  paused = false;
  /** Rushes a replay to its end. */
  skipping = false;

  private writesStored = 0;

  private constructor(
    readonly catalog: Catalog,
    private readonly storage: Storage,
    machine: Machine,
    public program: Program,
    public hardware: Hardware,
  ) {
    super();
    storage.loadSave(machine);
    this.own = Board.boot(catalog, machine, program, hardware);
  }

  /** Starts as the last visit ended, if that can still be done. */
  static async open(catalog: Catalog, storage: Storage): Promise<Arcade> {
    const start = async (game: string, hardware: Hardware) =>
      new Arcade(catalog, storage, await Machine.create(catalog.module), { game }, hardware);
    const first = catalog.games[0]?.name ?? "";
    const { game, ...hardware } = storage.choices;
    return start(game || first, hardware).catch(() => start(first, USUAL_HARDWARE));
  }

  get shown(): Board {
    return this.replay ?? this.own;
  }

  /** Boots afresh. If that is refused, the game under way goes on. */
  async start(program: Program, hardware = this.hardware): Promise<void> {
    const machine = await Machine.create(this.catalog.module);
    this.save();
    this.storage.loadSave(machine);
    this.own = Board.boot(this.catalog, machine, program, hardware);
    this.writesStored = 0;
    this.program = program;
    this.hardware = hardware;
    this.storage.choices = { game: program.game, ...hardware };
    this.show(undefined, false);
  }

  /** The same game again, or the one that the board's launcher has since opened. */
  async restart(hardware: Hardware): Promise<void> {
    const { game } = this.own.stats;
    await this.start(game === this.own.firstGame ? this.program : { game }, hardware);
  }

  async startReplay(recording: Uint8Array): Promise<void> {
    const replay = await Board.replay(this.catalog, recording);
    this.save();
    this.show(replay, false);
  }

  endReplay(): void {
    if (this.replay) this.show(undefined, this.own.stats.state === "play");
  }

  pause(): void {
    this.save();
    if (!this.replay && this.own.stats.state === "play") this.show(undefined, true);
  }

  hold(buttons: number): void {
    if (buttons && this.paused) this.show(undefined, false);
    this.own.machine.call("hold", this.replay ? 0 : buttons);
  }

  advance(milliseconds: number): void {
    if (this.replay && this.skipping) {
      this.replay.hurry(this.replay.length);
    } else if (!this.paused) {
      this.shown.run(Math.min(milliseconds, CATCH_UP_MS));
    }
    this.storeIfWritten();
    this.dispatchEvent(new Event("frame"));
  }

  /** Also keeps a best score that is being set right now. */
  private save(): void {
    this.own.machine.call("save_progress");
    this.storeIfWritten();
  }

  private storeIfWritten(): void {
    const writes = this.own.machine.call("flash_writes");
    if (writes !== this.writesStored && this.own.stats.state !== "receiving") {
      this.writesStored = writes;
      this.storage.storeSave(this.own.machine);
    }
  }

  private show(replay: Board | undefined, paused: boolean): void {
    this.replay = replay;
    this.paused = paused;
    this.skipping = false;
    this.dispatchEvent(new Event("change"));
  }
}
