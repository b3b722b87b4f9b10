// Talks to a board's serial console; see docs/inside/formats.md.
import { type Answer, readAnswer } from "../board/facts";
import { Machine } from "../virtual/machine";
import type { Listener, Port } from "./ports";

const ANSWER_MS = 3000;
const GREETING_MS = 800;
const GREETINGS = 10;

/** The board has gone, or does not answer. Any other error is the board's own refusal. */
export class PortError extends Error {}

/** A file for a board. */
export interface Parcel {
  kind: "levels" | "cart";
  name: string;
  bytes: Uint8Array;
}

export interface Receipt {
  game: string;
  levels: number;
}

export class Console implements Listener {
  private port: Port | undefined;
  private lines: string[] = [];
  private partLine = "";
  private wake: (() => void) | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private lost = false;

  attach(port: Port): this {
    this.port = port;
    return this;
  }

  async close(): Promise<void> {
    this.onLost();
    await this.port?.close();
  }

  onText(text: string): void {
    const lines = (this.partLine + text).split(/[\r\n]+/);
    this.partLine = lines.pop()?.slice(-1000) ?? "";
    this.lines.push(...lines);
    this.lines.splice(0, this.lines.length - 1000); // some other firmware may print without end
    this.wake?.();
  }

  onLost(): void {
    this.lost = true;
    this.wake?.();
  }

  /** Opening a port resets most boards, so the first words are lost in the boot, or garbled. */
  greet(): Promise<void> {
    return this.inTurn(async () => {
      for (let tries = 0; tries < GREETINGS; tries++) {
        this.write("\nstatus\n");
        const deadline = performance.now() + GREETING_MS;
        for (let line; (line = await this.nextLine(deadline)) !== undefined;) {
          if (line.startsWith("version: ")) return this.waitForQuiet();
        }
      }
      throw new PortError(
        "The board does not answer. Is weecade flashed on it, and is this the right port? Press its reset button and connect again.",
      );
    });
  }

  ask(command: string): Promise<Answer> {
    return this.inTurn(async () => {
      const lines: string[] = [];
      this.write(`${command}\n`);
      const deadline = performance.now() + ANSWER_MS;
      while (!/^(ok$|error: )/.test(lines.at(-1) ?? "")) {
        const line = await this.nextLine(deadline);
        if (line === undefined) {
          throw new PortError(
            "The board stopped answering. Press its reset button and connect again.",
          );
        }
        lines.push(line);
      }
      return readAnswer(lines);
    });
  }

  send(
    module: WebAssembly.Module,
    { kind, name, bytes }: Parcel,
    onProgress: (share: number) => void,
  ): Promise<Receipt> {
    return this.inTurn(async () => {
      const sender = new Machine(module);
      sender.call("send_begin", kind, name, bytes);
      this.lines = [];
      let deadline = 0;
      for (;;) {
        const [state, sent, levels, problem = "", timeoutMs, game = ""] =
          sender.fields("send_state");
        if (state === "done") return { game, levels: Number(levels) };
        if (state === "failed") throw new Error(`not sent: ${problem}`);
        onProgress(Number(sent) / bytes.length);
        for (let request; (request = sender.text("send_next"));) {
          if (!this.lost) this.port?.write(request);
          deadline = performance.now() + Number(timeoutMs);
        }
        const line = await this.nextLine(deadline);
        if (line !== undefined) sender.setLine(`${line}\n`);
        sender.call(line === undefined ? "send_timeout" : "send_receive");
      }
    });
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = Promise.allSettled([result]);
    return result;
  }

  /** What came before a request cannot be its answer. */
  private write(text: string): void {
    this.lines = [];
    if (!this.lost) this.port?.write(text);
  }

  /** A board that was booting answers all the greetings that it had queued. */
  private async waitForQuiet(): Promise<void> {
    const limit = performance.now() + ANSWER_MS;
    let line;
    do line = await this.nextLine(Math.min(performance.now() + 250, limit));
    while (line !== undefined);
  }

  private async nextLine(deadline: number): Promise<string | undefined> {
    while (this.lines.length === 0 && !this.lost && performance.now() < deadline) {
      let timer;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, deadline - performance.now());
      });
      clearTimeout(timer);
    }
    if (this.lost) throw new PortError("The board was unplugged. Plug it in and connect again.");
    return this.lines.shift();
  }
}
