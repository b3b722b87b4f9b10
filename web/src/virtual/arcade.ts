// The virtual board: keeps it in step with the clock, and its parts in step with its settings.
import type { Facts } from "../board/facts";
import { type Catalog, everyButton } from "./catalog";
import { Machine } from "./machine";
import { type Program, Run } from "./run";
import type { Storage } from "./storage";
import { survey, type Survey } from "./survey";

/** After a longer stall the game carries on from where it was, and does not rush. */
const CATCH_UP_MS = 100;
/** States that starting afresh would spoil. */
const BUSY = ["play", "paused", "setup", "learning", "receiving"];

/**
 * Its events are "change", for another run or a pause; "frame", once time has passed; and
 * "survey", when `stored` has been read again.
 */
export class Arcade extends EventTarget {
  /** The player's own run. It waits while a replay is shown. */
  own: Run;
  replay: Run | undefined;
  stored: Survey;
  paused = false;
  /** Rushes a replay to its end. */
  skipping = false;

  private program: Program = {};
  /** The parts that `own` was started with, as JSON. */
  private bootedOn = "";
  /** The real board that it resembles, if one is connected. */
  private like: Facts | undefined;
  /** How many writes the flash had had when the browser last stored it. */
  private writesStored = 0;
  private isSurveyOwed = false;

  /** Opens the program, or else the game that was played last. If that was paused, it still is. */
  constructor(
    readonly catalog: Catalog,
    readonly storage: Storage,
    program: Program = {},
  ) {
    super();
    this.stored = survey(catalog, storage);
    this.own = this.boot(program, this.findPaused(program));
    this.takeOverOldChoices();
    storage.onChange(() => {
      this.followOtherTab();
    });
  }

  get shown(): Run {
    return this.replay ?? this.own;
  }

  /** Whether it runs a level set that is not stored on it. */
  get isTryingSet(): boolean {
    return this.program.levelSet !== undefined;
  }

  /** The same for a level set or a cart. */
  get isTrying(): boolean {
    return this.isTryingSet || this.program.cart !== undefined;
  }

  /** Boots afresh. If that is refused, the game under way goes on. */
  start(program: Program): void {
    this.save();
    this.readStored();
    this.own = this.boot(program);
    this.save();
    this.show(undefined, false);
  }

  /** Call it after typing at the console, so that the change is stored and the parts follow it. */
  settle(): void {
    this.save();
    if (!this.like) this.storage.bench = { ...this.storage.bench, wiring: this.own.stats.board };
    this.follow();
  }

  useChip(chip: string): void {
    this.save();
    this.storage.bench = { ...this.storage.bench, chip };
    this.follow();
  }

  /** Takes the shape of a real board, or for `undefined` its own again. */
  resemble(real: Facts | undefined): void {
    const shapeOf = (facts?: Facts) =>
      [facts?.chip, facts?.wiring, facts?.panel, facts?.settings.get("rotation")?.text].join();
    if (shapeOf(real) === shapeOf(this.like)) return;
    this.like = real;
    this.save();
    this.follow();
  }

  startReplay(recording: Uint8Array): void {
    const replay = Run.replay(this.catalog, recording);
    this.save();
    this.show(replay, false);
  }

  endReplay(): void {
    if (this.replay) this.show(undefined, this.own.stats.state === "play");
  }

  pause(): void {
    this.save();
    if (this.isSurveyOwed) this.follow();
    if (!this.replay && this.own.stats.state === "play") this.show(undefined, true);
  }

  hold(buttons: number): void {
    if (buttons) this.resume();
    this.own.machine.call("hold", this.replay ? 0 : buttons);
  }

  /** A finger's place as shares of the screen's width and height, or `undefined` once lifted. */
  point(at: { x: number; y: number } | undefined): void {
    const { machine, width, height } = this.own;
    if (at && !this.replay) {
      this.resume();
      machine.call("point", at.x * width, at.y * height);
    } else {
      machine.call("lift");
    }
  }

  advance(milliseconds: number): void {
    if (this.replay && this.skipping) {
      this.replay.hurry(this.replay.length);
    } else if (!this.paused) {
      this.shown.advance(Math.min(milliseconds, CATCH_UP_MS));
    }
    this.storeIfWritten();
    const { state } = this.own.stats;
    if (this.isSurveyOwed && state !== "play") this.follow(); // in play it could cost a frame
    if ((this.isTryingSet || this.program.isPractice) && state === "launcher") this.endTrial();
    if (state === "title" && this.lacksButtons(this.own)) this.start({ game: this.own.entry.name });
    this.dispatchEvent(new Event("frame"));
  }

  private bootWith(lent: number, program: Program): Run {
    const machine = new Machine(this.catalog.module);
    this.storage.loadSave(machine);
    return Run.boot(this.catalog, machine, { ...this.stored.parts, lent }, program);
  }

  /** A paused game comes back only with the buttons that it had. */
  private findPaused(program: Program): Run | undefined {
    return [...new Set([this.stored.parts.lent, everyButton(this.catalog)])]
      .map((lent) => this.bootWith(lent, { ...program, mayResume: true }))
      .find(({ stats }) => stats.state === "paused");
  }

  private boot(program: Program, resumed?: Run): Run {
    let run = resumed ?? this.bootWith(this.stored.parts.lent, program);
    if (this.lacksButtons(run)) run = this.bootWith(everyButton(this.catalog), program);
    this.program = program;
    this.bootedOn = JSON.stringify(this.stored.parts);
    // Merely starting is no news, or two tabs would keep each other starting.
    this.writesStored = program.game ? -1 : run.machine.call("flash_writes");
    return run;
  }

  /** Whether its game needs buttons that are neither wired nor lent. Every board has an A. */
  private lacksButtons({ entry, lent }: Run): boolean {
    const { settings } = this.stored.facts;
    return this.catalog.buttons.some(
      ({ name, bit }) =>
        entry.buttons & ~lent & bit && name !== "a" && settings.get(name)?.text === "none",
    );
  }

  private readStored(): void {
    this.stored = survey(this.catalog, this.storage, this.like);
    this.isSurveyOwed = false;
    this.dispatchEvent(new Event("survey"));
  }

  /** Swaps the parts, if the firmware has come to expect others. */
  private follow(): void {
    this.readStored();
    const isBeingSetUp = ["setup", "learning"].includes(this.own.stats.state);
    if (JSON.stringify(this.stored.parts) === this.bootedOn || isBeingSetUp) return;
    this.own = this.boot(this.isTrying ? this.program : {});
    this.show(this.replay, false);
  }

  private followOtherTab(): void {
    this.storeIfWritten();
    this.follow();
    if (BUSY.includes(this.own.stats.state) || this.isTrying) {
      const best = this.isTrying ? 0 : this.stored.facts.scores.get(this.own.entry.name);
      this.own.machine.call("raise_best", best ?? 0);
    } else {
      this.own = this.boot({});
      this.show(this.replay, false);
    }
  }

  /** The launcher must offer the stored level set, and the games chosen there must be saved. */
  private endTrial(): void {
    this.start({});
    this.own.type("play");
  }

  private takeOverOldChoices(): void {
    const commands = this.storage.takeOldChoices();
    if (commands.length === 0) return;
    this.own.machine.call("drop_old_wires");
    this.settle();
    for (const command of commands) this.own.type(command);
    this.settle();
  }

  private resume(): void {
    if (this.paused) this.show(undefined, false);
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
      this.isSurveyOwed = true;
    }
  }

  private show(replay: Run | undefined, paused: boolean): void {
    this.replay = replay;
    this.paused = paused;
    this.skipping = false;
    this.dispatchEvent(new Event("change"));
  }
}
