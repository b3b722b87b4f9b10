// The page in Chromium, served as `make serve` serves it, with a frame clock that the test turns.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  firefox,
  type Page,
} from "playwright-core";

import { askConsole, BUILD, ROOT, runOnDesktop, scratchPath, type Stats } from "./desktop";

declare global {
  function showFrames(count: number, hz: number): void;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const servers = new Map<string, ChildProcess>();
const addresses = new Map<string, Promise<string>>();
let browser: Promise<Browser> | undefined;

after(async () => {
  for (const server of servers.values()) server.kill();
  await (await browser)?.close();
});

async function startServer(build: string): Promise<string> {
  const server = spawn(join(ROOT, "scripts/site.sh"), ["serve", "0"], {
    env: { ...process.env, WEECADE_BUILD_DIR: build },
    stdio: ["ignore", "pipe", "inherit"],
  });
  servers.set(build, server);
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

export async function stopServing(build: string): Promise<void> {
  const server = servers.get(build) ?? assert.fail(build);
  server.ref();
  server.kill();
  await once(server, "exit");
}

function onPath(program: string): string {
  return execFileSync("sh", ["-c", `command -v ${program}`])
    .toString()
    .trim();
}

function launch(): Promise<Browser> {
  if (process.env.WEECADE_BROWSER === "firefox") {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
    return firefox.launch({ channel: "moz-firefox", executablePath });
  }
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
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

  async open(fragment = ""): Promise<void> {
    if (this.page.url().startsWith(this.address)) await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.page.locator("#workshop:not([hidden])").waitFor({ state: "attached" });
  }

  /** The same page in a second tab of the browser. */
  async openAnother(): Promise<Visit> {
    const other = new Visit(await this.page.context().newPage(), this.address);
    await other.open();
    return other;
  }

  async wait(seconds: number, hz = 10): Promise<void> {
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

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
    if (name === "Make") await this.page.locator("#studio").waitFor();
  }

  /** Waits until the element shows such text. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    const element = this.page.locator(selector);
    await element
      .filter({ hasText: text })
      .waitFor({ state: "attached" })
      .catch(async () =>
        assert.fail(
          `${selector} says "${(await element.textContent()) ?? ""}", not ${String(text)}`,
        ),
      );
  }

  async chooseGame(name: string): Promise<void> {
    if (await this.page.locator("#more").isVisible()) await this.button("More").click();
    await this.tab("Play");
    await this.page.locator(`#games [value=${name}]`).click();
    await this.wait(1);
  }

  async chooseParts(chip: string, panel: string, wiring: string): Promise<void> {
    await this.tab("Board");
    if (chip) await this.page.locator("#board-chip").selectOption(chip);
    await this.page.locator("#board-panel").selectOption(panel);
    await this.page.locator("#board-wiring").selectOption(wiring);
    await this.button("Use these").click();
    await this.sees("#board-message", /./);
  }

  field(name: string) {
    return this.page.locator(`#settings [name=${name}]`);
  }

  /** Fills in fields of the Set up tab. */
  async type(values: Record<string, string>): Promise<void> {
    await this.tab("Set up");
    for (const [name, value] of Object.entries(values)) {
      const isList = await this.field(name).evaluate((field) => {
        field.closest("details")?.setAttribute("open", "");
        return field instanceof HTMLSelectElement;
      });
      await (isList ? this.field(name).selectOption(value) : this.field(name).fill(value));
    }
  }

  async set(values: Record<string, string>, outcome: string | RegExp = "Saved"): Promise<void> {
    await this.type(values);
    await this.button("Apply").click();
    await this.sees("#settings-message", outcome);
  }

  async connect(): Promise<void> {
    await this.button("Connect a board").click();
    await this.sees("#link-state", /^Connected/);
  }

  /** What the desktop's console says of the flash that the browser has stored. */
  async askStored(command: string): Promise<Map<string, string>> {
    const [save = "", bench = ""] = await this.page.evaluate(() =>
      ["save", "bench"].map((key) => localStorage.getItem(`weecade.${key}`) ?? ""),
    );
    const path = scratchPath("stored.save");
    if (save) await writeFile(path, save, "latin1");
    const [chip = "", wiring = ""] = bench.split(" ");
    const parts = ["--chip", chip || "esp32", "--board", wiring || "tft"];
    return askConsole(command, "--fresh", ...parts, "--save", path);
  }

  /** Plays until there is a score, and leaves the game going. Returns the best score. */
  async score(game: string): Promise<number> {
    await this.chooseGame(game);
    await this.holdKey("Space", 0.1);
    const best = async () =>
      Number((await this.page.locator(`#games [value=${game}] small`).textContent())?.slice(5));
    for (let tries = 0; tries < 30 && (await best()) === 0; tries++) await this.wait(0.3);
    assert.ok((await best()) > 0);
    return best();
  }

  async drop(files: Record<string, string | Buffer>): Promise<void> {
    const encoded = Object.entries(files).map(([name, content]) => ({
      name,
      text: Buffer.from(content).toString("base64"),
    }));
    await this.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const { name, text } of all) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name),
        );
      }
      dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer }));
    }, encoded);
  }

  async box(selector: string) {
    return (await this.page.locator(selector).boundingBox()) ?? assert.fail(selector);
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
      `${stats.ticks.toLocaleString("en")} ticks, hash ${stats.hash}`,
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
    const context = await (
      await (browser ??= launch())
    ).newContext({ serviceWorkers: "block", ...options.device });
    try {
      context.setDefaultTimeout(Number(process.env.WEECADE_PATIENCE_MS ?? 120_000));
      if (!options.realClock) await context.addInitScript(takeOverClockAndDice);
      const visit = new Visit(await context.newPage(), await serve(options.build));
      const errors: string[] = [];
      visit.page.on("pageerror", ({ message }) => errors.push(message));
      visit.page.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && errors.push(line.text()),
      );
      visit.page.on("dialog", (dialog) => void dialog.accept());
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
