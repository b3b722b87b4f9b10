// A serial port for the page, with the desktop's virtual board at its far end. Like a dev board, it
// resets when opened, prints noise, is deaf while it boots, and ends its lines with CR LF.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

import type { Page } from "playwright-core";

import { scratchPath, WEECADE } from "./desktop";
import { installRom } from "./rom";

declare global {
  function boardOpen(): Promise<void>;
  function boardWrite(text: string): Promise<void>;
  function boardClose(): Promise<void>;
  function portReceive(text: string): void;
  function portFail(name: "FramingError" | "NetworkError"): void;
}

const BOOT_NOISE =
  "\xff\x00ets Jul 29 2019 12:21:46\r\n\r\nrst:0x1 (POWERON_RESET)\r\nok\r\nentry 0x4008";

/** Runs in the page. As in Web Serial, an error ends a stream, and another follows unless it was fatal. */
function installPort(): void {
  let source: ReadableStreamDefaultController<Uint8Array> | undefined;
  // The page's clock stops while the board works on an answer, so a busy machine is never too slow.
  const realNow = performance.now.bind(performance);
  let stoppedAt: number | undefined;
  let stoppedFor = 0;
  performance.now = () => (stoppedAt ?? realNow()) - stoppedFor;
  const write = async (bytes: Uint8Array) => {
    if (rom.isListening) return rom.hear(bytes, (answer) => source?.enqueue(answer));
    if (bytes.at(-1) !== 10) return; // the firmware acts only on a whole line
    const start = (stoppedAt = realNow());
    await boardWrite(new TextDecoder().decode(bytes));
    stoppedFor += realNow() - start;
    stoppedAt = undefined;
  };
  const newReadable = () =>
    new ReadableStream<Uint8Array>({
      start: (controller) => void (source = controller),
      cancel: () => (source = undefined),
    });
  const port = {
    isOpen: false,
    readable: null as ReadableStream | null,
    writable: null as WritableStream | null,
    getInfo: () => ({}),
    setSignals(signals: SerialOutputSignals) {
      rom.setSignals(signals);
      return Promise.resolve();
    },
    async open() {
      if (port.isOpen) throw new DOMException("The port is already open.", "InvalidStateError");
      port.isOpen = true;
      port.readable = newReadable();
      port.writable = new WritableStream({ write });
      await boardOpen();
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked)
        throw new TypeError("A stream is locked.");
      Object.assign(port, { isOpen: false, readable: null, writable: null });
      await boardClose();
    },
  };
  window.portReceive = (text) => {
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += 7) source?.enqueue(bytes.subarray(at, at + 7));
  };
  window.portFail = (name) => {
    source?.error(new DOMException("", name));
    source = undefined;
    port.readable = name === "NetworkError" ? null : newReadable();
  };
  Object.defineProperty(navigator, "serial", {
    value: { requestPort: () => Promise.resolve(port) },
  });
}

export class SerialBoard {
  silent = false;
  /** Pulls the plug when the page writes such a line. */
  unplugAt: RegExp | undefined;

  /** Each line that the page has written. */
  readonly heard: string[] = [];

  private readonly options: string[];
  private process: ChildProcessWithoutNullStreams | undefined;
  private booting = false;
  private onAnswer: (() => void) | undefined;

  private constructor(
    private readonly page: Page,
    parts: string[],
  ) {
    this.options = [
      "run",
      "--headless",
      "--console",
      "--fresh",
      ...parts,
      "--save",
      scratchPath("save"),
    ];
  }

  static async plugInto(page: Page, parts = ["--board", "tft"]): Promise<SerialBoard> {
    const board = new SerialBoard(page, parts);
    await page.exposeFunction("boardOpen", () => board.boot());
    await page.exposeFunction("boardWrite", (text: string) => board.hear(text));
    await page.exposeFunction("boardClose", () => board.powerOff());
    await page.addInitScript(installRom);
    await page.addInitScript(installPort);
    page.on("close", () => void board.powerOff());
    return board;
  }

  /** Restarts the board away from the page, and gives its answer to these commands. */
  async askAfterRestart(commands: string): Promise<string> {
    await this.powerOff();
    return execFileSync(WEECADE, this.options, { input: commands, stdio: "pipe" }).toString();
  }

  async unplug(): Promise<void> {
    await this.page.evaluate(() => {
      portFail("NetworkError");
    });
    await this.powerOff();
  }

  private async boot(): Promise<void> {
    if (this.silent) return;
    this.booting = true;
    const board = (this.process = spawn(WEECADE, this.options));
    board.stderr.resume(); // setting a panel that is not the one attached causes violations
    board.on("exit", () => this.onAnswer?.());
    let unsent = "";
    board.stdout.on("data", (bytes: Buffer) => {
      unsent += bytes.toString();
      if (!/^(ok|error:).*\n/m.test(unsent)) return;
      const answer = this.booting || this.silent ? "" : unsent.replaceAll("\n", "\r\n");
      unsent = "";
      void this.print(answer).then(this.onAnswer);
    });
    await this.ask("status\n");
  }

  /** Settles once the page has the whole answer. */
  private async ask(command: string): Promise<void> {
    const board = this.process;
    if (!board) return;
    await new Promise<void>((resolve) => {
      this.onAnswer = resolve;
      board.stdin.write(command);
    });
  }

  private async hear(text: string): Promise<void> {
    if (this.booting) {
      await this.page.evaluate(() => {
        portFail("FramingError");
      });
      await this.print(BOOT_NOISE);
      this.booting = false;
    } else if (this.unplugAt?.test(text)) {
      this.unplugAt = undefined;
      await this.unplug();
    } else {
      this.heard.push(text.trim());
      await this.ask(text);
    }
  }

  private async print(text: string): Promise<void> {
    const printing = this.page.evaluate((sent) => {
      portReceive(sent);
    }, text);
    await Promise.allSettled([printing]); // the page may have closed
  }

  private async powerOff(): Promise<void> {
    const board = this.process;
    this.process = undefined;
    board?.stdin.end();
    if (board) await once(board, "exit");
  }
}
