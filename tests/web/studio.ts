// The Make tab, as a test uses it.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import type { Visit } from "./browser";
import { scratchPath } from "./desktop";

export function gameSource(name: string, update: string, fields = ""): string {
  return `#include <weecade.h>
static void update(void *state) { (void)state; ${update} }
static void draw(const void *state) { (void)state; wee_number(4, 4, wee_score(), WEE_WHITE, 0); }
const wee_game ${name}_game = {.name = "${name}", ${fields} .update = update, .draw = draw};
`;
}

export function writeFolder(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = join(scratchPath("folder"), name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export class Studio {
  private constructor(readonly visit: Visit) {}

  static async open(visit: Visit, fragment = "#make"): Promise<Studio> {
    await visit.open(fragment);
    await visit.page.locator("#studio").waitFor();
    return new Studio(visit);
  }

  get editor() {
    return this.visit.page.locator(".cm-content");
  }

  says(text: string | RegExp): Promise<void> {
    return this.visit.sees("#studio-message", text);
  }

  files(): Promise<string[]> {
    const buttons = this.visit.page.locator("#studio-files button:not(.reference)");
    return buttons.evaluateAll((all: HTMLButtonElement[]) => all.map(({ value }) => value));
  }

  games(): Promise<string[]> {
    return this.visit.page.locator("#studio-game option").allTextContents();
  }

  show(path: string): Promise<void> {
    return this.visit.page.locator(`#studio-files [value="${path}"]`).click();
  }

  /** In place of all of the open file. */
  async write(text: string): Promise<void> {
    await this.editor.press("Control+a");
    await this.visit.page.keyboard.insertText(text);
  }

  async typeAtTop(text: string): Promise<void> {
    await this.editor.press("Control+Home");
    await this.visit.page.keyboard.type(text);
  }

  async run(outcome: string | RegExp = "Running"): Promise<void> {
    await this.visit.page.locator("#studio-run").click();
    await this.says(outcome);
  }

  /** From the title of the game that has been run. */
  async press(): Promise<void> {
    await this.visit.wait(0.5);
    await this.visit.holdKey("Space", 0.1);
    await this.visit.wait(0.1);
  }

  async answer(button: string, name: string): Promise<void> {
    await this.visit.button(button).click();
    await this.visit.page.locator("dialog[open] [name=name]").fill(name);
    await this.visit.page.keyboard.press("Enter");
  }

  async newGame(start: string, name: string): Promise<void> {
    const { page } = this.visit;
    await this.visit.button("New game").click();
    await page.locator(`#game-dialog [value=${start}]`).check();
    await page.locator("#game-dialog [name=name]").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("#game-dialog").waitFor({ state: "hidden" });
  }

  menu(title: "Games" | "Share"): Promise<void> {
    return this.visit.page.locator(".menu summary", { hasText: title }).click();
  }

  async download(what: string): Promise<string> {
    await this.menu("Share");
    return this.visit.download(`Download ${what}`);
  }

  async openFolder(folder: string): Promise<void> {
    await this.menu("Games");
    const [chooser] = await Promise.all([
      this.visit.page.waitForEvent("filechooser"),
      this.visit.button("Open a folder").click(),
    ]);
    await chooser.setFiles(folder);
  }

  /** Gives its fragment. */
  async link(): Promise<string> {
    await this.menu("Share");
    await this.visit.button("Copy a link").click();
    await this.says("It holds the game");
    return new URL(await this.visit.page.locator("#studio-link").inputValue()).hash;
  }
}
