// The Set up tab: one panel for a board on a serial port, or else for the virtual one.
import type { Arcade } from "../virtual/arcade";
import { goToBench } from "../bench/bench";
import { onFileChosen } from "../base/files";
import { type CartActions, openCart, showCarts } from "./carts";
import { Console, type Parcel, PortError, type Receipt } from "../serial/console";
import { find, make, part, perform, plural, reasonOf, say } from "../base/dom";
import type { LevelSet } from "../virtual/level-set";
import { serialPort, virtualPort, whyNoSerial } from "../serial/ports";
import { SettingsForm } from "./settings-form";
import { isOpen } from "../base/tabs";

const POLL_MS = 2000;

function showFacts(list: HTMLElement, facts: Map<string, string>): void {
  const rows = [...facts].map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  if (list.textContent !== [...facts].flat().join("")) list.replaceChildren(...rows);
}

export class Setup {
  private readonly form: SettingsForm;
  private readonly virtual = new Console();
  private real: Console | undefined;
  private set: LevelSet | undefined;
  private jobs = 0;
  /** While a real board is away, nothing meant for it may go to the virtual one. */
  private link: "virtual" | "connecting" | "real" | "lost" = "virtual";

  constructor(private readonly arcade: Arcade) {
    this.form = new SettingsForm(arcade.catalog);
    this.virtual.attach(virtualPort(arcade, this.virtual));
    this.showLink("virtual");

    const linkMessage = part("link-message");
    part("connect").addEventListener("click", () => {
      this.run(linkMessage, () => this.connect());
    });
    part("disconnect").addEventListener("click", () => {
      this.run(linkMessage, async () => {
        await this.disconnect();
        part("connect").focus();
        return this.load();
      });
    });
    part("settings").addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(part("settings-message"), () => this.apply());
    });
    part("send-again").addEventListener("click", () => {
      const { set } = this;
      if (set) this.send(() => Promise.resolve(set));
    });
    onFileChosen(part("send-cart"), (file) => {
      this.sendCart(file);
    });
    addEventListener("tabchange", () => {
      if (!isOpen("setup") || !this.isIdle) return;
      // A look at another tab must not cost what has been typed here.
      if (this.form.isEdited) this.poll();
      else this.run(linkMessage, () => this.load());
    });
    setInterval(() => {
      // The virtual board has to run in order to answer.
      const wouldEndPause = !this.real && arcade.paused;
      if (isOpen("setup") && this.isIdle && !document.hidden && !wouldEndPause) this.poll();
    }, POLL_MS);
  }

  offerSet(set: LevelSet): void {
    this.set = set;
    part("send-again").textContent = `Send ${set.name}`;
    part("send-again").hidden = false;
  }

  send(open: () => Promise<LevelSet>): void {
    this.carry("send", async (deliver) => {
      const { name, bytes } = await open();
      const { levels } = await deliver({ kind: "levels", name, bytes });
      if (!this.real) await this.arcade.start({ game: "levels" });
      return `Sent ${plural(levels, "level")}. The set is in the board's launcher.`;
    });
  }

  sendCart(file: File): void {
    this.carry("cart", async (deliver) => {
      const cart = await openCart(this.arcade.catalog.module, file);
      const { game } = await deliver(cart);
      if (!this.real) await this.play(game);
      return `Sent ${cart.name}. It is in the board's launcher.`;
    });
  }

  async disconnect(next: typeof this.link = "virtual"): Promise<void> {
    const { real } = this;
    this.real = undefined;
    this.showLink(next);
    await real?.close();
  }

  private get board(): Console {
    if (this.link === "lost") throw new Error("Connect the board again first.");
    return this.real ?? this.virtual;
  }

  private get isIdle(): boolean {
    return this.jobs === 0 && this.link !== "lost";
  }

  private showLink(link: typeof this.link): void {
    const obstacle = whyNoSerial();
    if (link !== this.link) this.form.forget();
    this.link = link;
    part("link").dataset.link = link;
    part("link-state").textContent = {
      virtual: `Setting up the virtual board on this page. ${obstacle}`,
      connecting: "Waiting for the board to start…",
      real: "Connected to the board on the serial port.",
      lost: "No board is connected.",
    }[link];
    part("connect").hidden = obstacle !== "" || link === "real" || link === "connecting";
    part("disconnect").hidden = link === "virtual" || link === "connecting";
    part("disconnect").textContent = link === "real" ? "Disconnect" : "Use the virtual board";
    find("board-controls", HTMLFieldSetElement).disabled = link === "connecting" || link === "lost";
    for (const id of ["status", "scores"]) part(id).replaceChildren();
    showCarts([], this.cartActions);
    if (link === "lost") return;
    for (const id of ["settings-message", "send-message", "cart-message"]) say(part(id), "");
  }

  /** Trouble with the port is told beside the button that mends it, wherever it came to light. */
  private run(place: HTMLElement, job: () => Promise<string>): void {
    this.jobs++;
    perform(place, () =>
      job()
        .catch(async (error: unknown) => {
          if (!(error instanceof PortError)) throw error;
          await this.lose(error);
          throw place === part("link-message")
            ? error
            : new Error("Not finished: the connection was lost.");
        })
        .finally(() => this.jobs--),
    );
  }

  /** Runs a job that sends a file, under the progress bar and message of that section. */
  private carry(
    section: "send" | "cart",
    job: (deliver: (parcel: Parcel) => Promise<Receipt>) => Promise<string>,
  ): void {
    const progress = find(`${section}-progress`, HTMLProgressElement);
    if (!progress.hidden) return;
    this.run(part(`${section}-message`), async () => {
      progress.value = 0;
      progress.hidden = false;
      try {
        const message = await job((parcel) =>
          this.board.send(this.arcade.catalog.module, parcel, (share) => {
            progress.value = share;
          }),
        );
        await this.showStatus();
        return message;
      } finally {
        progress.hidden = true;
      }
    });
  }

  private async play(game: string): Promise<string> {
    if (this.real) {
      await this.real.ask(`play ${game}`);
    } else {
      await this.arcade.start({ game });
      goToBench();
    }
    return "";
  }

  private readonly cartActions: CartActions = {
    play: (game) => {
      this.run(part("cart-message"), () => this.play(game));
    },
    remove: (game, title) => {
      this.run(part("cart-message"), async () => {
        await this.board.ask(`file remove cart ${game}`);
        await this.showStatus();
        part("send-cart").focus();
        return `Removed ${title}. Its saves stay, in case it comes back.`;
      });
    },
  };

  private async lose(error: PortError): Promise<void> {
    if (!this.real) return;
    await this.disconnect("lost");
    say(part("link-message"), reasonOf(error), true);
    part("connect").focus();
  }

  private poll(): void {
    this.jobs++;
    void this.showStatus()
      .catch((error: unknown) => (error instanceof PortError ? this.lose(error) : undefined))
      .finally(() => this.jobs--);
  }

  private async connect(): Promise<string> {
    const port = await navigator.serial.requestPort().catch(() => undefined);
    if (!port) return "No port was chosen. If the list was empty, try a cable that carries data.";
    const real = new Console();
    this.real = real.attach(await serialPort(port, real));
    this.showLink("connecting");
    await real.greet();
    this.showLink("real");
    part("disconnect").focus();
    return this.load();
  }

  private async showStatus(): Promise<Map<string, string>> {
    const { values } = await this.board.ask("status");
    showFacts(part("status"), values);
    showFacts(part("scores"), (await this.board.ask("scores")).values);
    // The first release has no such command.
    const listing = await this.board.ask("file list").catch((error: unknown) => {
      if (error instanceof PortError) throw error;
    });
    showCarts(listing?.files ?? [], this.cartActions);
    return values;
  }

  private async load(): Promise<string> {
    const status = await this.showStatus();
    this.form.load(status.get("chip") ?? "", (await this.board.ask("get")).values);
    return "";
  }

  private async apply(): Promise<string> {
    const changes = this.form.changes();
    if (!changes) return "Nothing has changed.";
    const { notes } = await this.board.ask(`set ${changes}`);
    await this.load();
    if (!this.real) await this.rewire().then(() => this.load());
    return ["Saved on the board.", ...notes.map((note) => `Note, ${note}.`)].join(" ");
  }

  /** Swaps the virtual parts for those that the firmware now expects. */
  private rewire(): Promise<void> {
    return this.arcade.restart({
      wiring: this.form.inForce("wiring"),
      panel: this.form.inForce("panel"),
      rotation: 0,
      settings: this.form.extras(),
    });
  }
}
