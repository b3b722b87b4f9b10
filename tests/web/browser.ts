// The page in Chromium, served as `make serve` serves it, with a frame clock that the test turns.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

import { BUILD, ROOT, runOnDesktop, scratchPath, type Stats } from "./desktop";

declare global {
  function showFrames(count: number, hz: number): void;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const servers: ChildProcess[] = [];
const addresses = new Map<string, Promise<string>>();
let browser: Promise<Browser> | undefined;

after(async () => {
  for (const server of servers) server.kill();
  await (await browser)?.close();
});

async function startServer(build: string): Promise<string> {
  const server = spawn(join(ROOT, "scripts/site.sh"), ["serve", "0"], {
    env: { ...process.env, WEECADE_BUILD_DIR: build },
    stdio: ["ignore", "pipe", "inherit"],
  });
  servers.push(server);
  server.unref();
  const greeting = String(await once(server.stdout, "data"));
  server.stdout.destroy();
  return /http:\S+/.exec(greeting)?.[0] ?? assert.fail(greeting);
}

export function serve(build = BUILD): Promise<string> {
  const address = addresses.get(build) ?? startServer(build);
  addresses.set(build, address);
  return address;
}

function launch(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs in the page. It makes games repeatable, however busy the machine is. */
function takeOverClockAndDice(): void {
  let waiting: FrameRequestCallback[] = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = (count, hz) => {
    for (let i = 0; i < count; i++) {
      const due = waiting;
      waiting = [];
      now += 1000 / hz;
      for (const callback of due) callback(now);
    }
  };
  Math.random = () => 0.25;
}

export class Visit {
  readonly requests: string[] = [];

  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  async open(): Promise<void> {
    await this.page.goto(this.address);
    await this.page.locator("#workshop").waitFor();
  }

  async wait(seconds: number, hz = 20): Promise<void> {
    await this.page.evaluate(
      (frames) => {
        showFrames(frames.count, frames.hz);
      },
      { count: Math.round(seconds * hz), hz },
    );
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name });
  }

  tab(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Waits until the element shows such text. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    const element = this.page.locator(selector);
    await element
      .filter({ hasText: text })
      .waitFor()
      .catch(async () =>
        assert.fail(
          `${selector} says "${(await element.textContent()) ?? ""}", not ${String(text)}`,
        ),
      );
  }

  async chooseGame(name: string): Promise<void> {
    await this.startBoard(() => this.page.locator("#games button", { hasText: name }).click());
  }

  /** Does something that puts another board on the bench, and lets that boot. */
  async startBoard(action: () => Promise<unknown>): Promise<void> {
    const old = await this.page.locator("#module svg").elementHandle();
    await action();
    await old?.waitForElementState("hidden");
    await this.wait(1);
  }

  async holdKey(key: string, seconds: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(seconds);
    await this.page.keyboard.up(key);
  }

  async upload(button: string, name: string, content: string | Buffer): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(button).click(),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(button: string): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    const path = scratchPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Saves the recording, and checks that the desktop replays it to the page's hash. */
  async replayOnDesktop(): Promise<Stats & { recording: string }> {
    await this.tab("Play");
    const path = await this.download("Save the recording");
    const stats = runOnDesktop("--input", path);
    await this.sees(
      "#record-message",
      `${stats.ticks.toLocaleString("en")} ticks, ending with hash ${stats.hash}`,
    );
    assert.equal(stats.violations, 0);
    return { ...stats, recording: await readFile(path, "utf8") };
  }
}

interface Options {
  device?: BrowserContextOptions;
  build?: string;
  realClock?: boolean;
  /** The test opens the page itself, after its own preparations. */
  unopened?: boolean;
}

/** Every such test also fails on an uncaught error, or on a request to another host. */
export function pageTest(
  name: string,
  body: (visit: Visit) => Promise<void>,
  options: Options = {},
): void {
  test(name, async () => {
    const context = await (await (browser ??= launch())).newContext(options.device);
    try {
      context.setDefaultTimeout(120_000);
      if (!options.realClock) await context.addInitScript(takeOverClockAndDice);
      const visit = new Visit(await context.newPage(), await serve(options.build));
      const errors: string[] = [];
      visit.page.on("pageerror", ({ message }) => errors.push(message));
      visit.page.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && errors.push(line.text()),
      );
      visit.page.on("request", (request) => visit.requests.push(request.url()));
      if (!options.unopened) await visit.open();
      await body(visit);
      assert.deepEqual(errors, []);
      assert.deepEqual(
        visit.requests.filter((url) => !url.replace(/^blob:/, "").startsWith(visit.address)),
        [],
      );
    } finally {
      await context.close();
    }
  });
}
