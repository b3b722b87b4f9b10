// The one board that every tab shows: a real one while it is connected, and else the virtual one.
// Its settings live in its firmware. Tabs keep none; they read `facts`, and listen for "change".
import { reasonOf } from "../base/dom";
import { Console, type Parcel, PortError, type Receipt } from "../serial/console";
import { serialPort, virtualPort } from "../serial/ports";
import type { Arcade } from "../virtual/arcade";
import { type Catalog, named, type Panel, type Wiring } from "../virtual/catalog";
import { type Answer, chosenHardware, type Facts, inWords, readFacts, Refusal } from "./facts";
import { explain } from "./words";

const POLL_MS = 2000;

/** While a real board is away, nothing that was meant for it may go to the virtual one. */
export type Link = "virtual" | "connecting" | "real" | "flashing" | "lost";

/** A change that the board would not make. */
export class SettingError extends Error {
  constructor(
    message: string,
    readonly setting: string | undefined,
  ) {
    super(message);
  }
}

/** Its events are "change", when there are new facts, and "link", when it is another board. */
export class Board extends EventTarget {
  readonly catalog: Catalog;
  facts: Facts;
  link: Link = "virtual";
  /** Why the link is lost. */
  trouble = "";

  private readonly virtual = new Console();
  private real: Console | undefined;
  /** The answer to `file list`, and what the launcher held when it was given. */
  private listing = { launcher: "", files: [] as string[] };
  private jobs = 0;

  constructor(readonly arcade: Arcade) {
    super();
    this.catalog = arcade.catalog;
    this.facts = arcade.stored.facts;
    this.virtual.attach(virtualPort(arcade, this.virtual));
    arcade.addEventListener("survey", () => {
      if (this.link === "virtual") this.learn(arcade.stored.facts);
    });
    setInterval(() => {
      const isDue = this.link === "real" && this.jobs === 0 && !document.hidden;
      if (isDue) void Promise.allSettled([this.work(() => Promise.resolve(), true)]);
    }, POLL_MS);
  }

  get name(): string {
    return this.link === "virtual" ? "the virtual board" : "the connected board";
  }

  get wiring(): Wiring {
    return named(this.catalog.wirings, this.facts.wiring);
  }

  get panel(): Panel {
    return named(this.catalog.panels, this.facts.panel);
  }

  get hardware(): Map<string, string> {
    return chosenHardware(this.facts, this.catalog.settings);
  }

  /** Calls `show` now, and whenever there are new facts. */
  watch(show: () => void): void {
    show();
    this.addEventListener("change", show);
  }

  /** For a command that changes something. A refusal is thrown in the page's words. */
  async tell(command: string): Promise<Answer> {
    try {
      return await this.work((console) => console.ask(command));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { about, words } = explain(this.catalog.settings, error.message);
      throw new SettingError(words, about?.name);
    }
  }

  /** Returns what to tell the user. */
  async set(changes: Map<string, string>): Promise<string> {
    if (changes.size === 0) return "Nothing has changed.";
    const { notes } = await this.tell(`set ${inWords(changes)}`);
    const advice = notes.map((note) => explain(this.catalog.settings, note).words);
    return [`Saved on ${this.name}.`, ...advice].join(" ");
  }

  send(parcel: Parcel, onProgress: (share: number) => void): Promise<Receipt> {
    return this.work((console) => console.send(this.catalog.module, parcel, onProgress));
  }

  async connect(port: SerialPort): Promise<void> {
    const real = new Console();
    this.real = real.attach(await serialPort(port, real));
    this.setLink("connecting");
    try {
      await real.greet();
      await this.read(real, false);
      this.setLink("real");
    } catch (error) {
      await this.disconnect("lost", reasonOf(error));
    }
  }

  async disconnect(next: Link = "virtual", trouble = ""): Promise<void> {
    const { real } = this;
    this.real = undefined;
    this.setLink(next, trouble);
    if (next === "virtual") {
      this.arcade.resemble(undefined);
      this.learn(this.arcade.stored.facts);
    }
    await real?.close();
  }

  /** Whatever comes of the job, the board is asked afterwards how things now stand. */
  private async work<T>(job: (console: Console) => Promise<T>, isPoll = false): Promise<T> {
    const { real, link } = this;
    if (link !== "virtual" && link !== "real") throw new Error("No board is connected just now.");
    this.jobs++;
    try {
      return await job(real ?? this.virtual).finally(async () => {
        if (real) await this.read(real, isPoll);
        else this.arcade.settle();
      });
    } catch (error) {
      if (!(error instanceof PortError)) throw error;
      if (real === this.real) await this.disconnect("lost", error.message);
      throw new Error("Not finished: the connection was lost.");
    } finally {
      this.jobs--;
    }
  }

  private async read(real: Console, isPoll: boolean): Promise<void> {
    const status = await real.ask("status");
    const get = await real.ask("get");
    const scores = await real.ask("scores");
    // Listing the files wakes the screen, so an idle board is asked only if they seem to differ.
    const launcher = [status.values.get("levels"), ...scores.values.keys()].join();
    if (!isPoll || launcher !== this.listing.launcher) {
      const answer = await real.ask("file list").catch((error: unknown) => {
        if (error instanceof PortError) throw error; // otherwise it is 0.1.0, which lacks `file`
      });
      this.listing = { launcher, files: answer?.files ?? [] };
    }
    const facts = readFacts(status, get, scores, this.listing.files);
    const knows = (list: { name: string }[], name: string) =>
      list.some((each) => each.name === name);
    if (!knows(this.catalog.wirings, facts.wiring) || !knows(this.catalog.panels, facts.panel)) {
      throw new PortError(
        "This board's firmware is newer than this page. Set it up from its console.",
      );
    }
    if (real !== this.real) return;
    this.arcade.resemble(facts);
    this.learn(facts);
  }

  private learn(facts: Facts): void {
    this.facts = facts;
    this.dispatchEvent(new Event("change"));
  }

  private setLink(link: Link, trouble = ""): void {
    this.link = link;
    this.trouble = trouble;
    this.dispatchEvent(new Event("link"));
    this.dispatchEvent(new Event("change"));
  }
}
