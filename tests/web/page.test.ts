import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { pageTest, serve } from "./browser";
import { BUILD, levelSet, ROOT, scratchPath } from "./desktop";

declare global {
  const axe: {
    run(): Promise<{ violations: { id: string; impact: string; nodes: { html: string }[] }[] }>;
  };
}

const TABS = ["Board", "Play", "Wire", "Flash", "Set up", "Make", "Levels"];

test("the WebAssembly is at most 650 KB", async (context) => {
  const { size } = await stat(join(BUILD, "site/weecade.wasm"));
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 650_000);
});

test("the server's address is on loopback", async () => {
  assert.equal(new URL(await serve()).hostname, "127.0.0.1");
});

test("the README's diagrams are what the page draws now", async () => {
  const folder = scratchPath("diagrams");
  execFileSync(join(ROOT, "scripts/site.sh"), ["diagrams", folder]);
  const names = await readdir(folder);
  assert.deepEqual(names.sort(), [
    "wiring-handheld.svg",
    "wiring-oled-only.svg",
    "wiring-oled.svg",
    "wiring-tft.svg",
  ]);
  for (const name of names) {
    const committed = await readFile(join(ROOT, "docs/images", name));
    assert.ok(committed.equals(await readFile(join(folder, name))), `${name}: run make diagrams`);
  }
});

test("the icon for iOS is a PNG of 180 pixels", async () => {
  const page = await readFile(join(BUILD, "site/index.html"), "utf8");
  const [, name = ""] = /rel="apple-touch-icon" href="(.*?)"/.exec(page) ?? [];
  const png = await readFile(join(BUILD, "site", name));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 180]);
});

pageTest("the first tabs lead to Make, and all say screen and not panel", async (visit) => {
  for (const name of ["Board", "Play", "Set up"]) {
    await visit.tab(name);
    await visit.page.getByRole("link", { name: /make .*game/ }).waitFor();
  }
  for (const name of ["Board", "Play", "Wire"]) {
    await visit.tab(name);
    assert.doesNotMatch(await visit.page.locator("body").innerText(), /panel|glass/i);
  }
});

pageTest("without images, Flash says how to get them and offers no button", async (visit) => {
  await visit.tab("Flash");
  await visit.sees("#flash-no-images", "make firmware");
  assert.equal(await visit.page.locator("#flash-page").getByRole("button").count(), 0);
});

pageTest("every control on every tab is reached by keyboard, and has a name", async (visit) => {
  const { page } = visit;
  await visit.wait(1);
  for (const [index, name] of TABS.entries()) {
    await page.getByRole("tab", { selected: true }).focus();
    if (index > 0) await page.keyboard.press("ArrowRight");
    await page.getByRole("tabpanel", { name }).waitFor();
    if (name === "Make") await page.locator("#studio").waitFor();
    for (const summary of await page.locator("summary:visible").all()) await summary.press("Enter");
    const controls = page.locator(
      ":is(a, button, input, select, summary, .cm-content, [role=log]):visible:not([aria-selected=false])",
    );
    const unreached = await controls.evaluateAll((all) => all.length);
    await controls.evaluateAll((all) => {
      for (const control of all) {
        control.removeAttribute("data-reached");
        control.addEventListener("focus", () => {
          control.setAttribute("data-reached", "");
        });
      }
    });
    await page.locator("#bench").focus();
    for (let i = 0; i < unreached; i++) {
      await page.keyboard.press("Escape"); // or the editor would take the Tab
      await page.keyboard.press("Tab");
    }
    assert.deepEqual(await controls.and(page.locator(":not([data-reached])")).allInnerTexts(), []);
    const unnamed = /- (button|link|combobox|textbox|spinbutton|checkbox|switch)( \[.*\])?(:|$)/m;
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), unnamed);
  }
});

pageTest("axe-core finds nothing serious on any tab", async (visit) => {
  await visit.page.evaluate(
    await readFile(join(ROOT, "web/node_modules/axe-core/axe.min.js"), "utf8"),
  );
  for (const name of TABS) {
    await visit.tab(name);
    for (const summary of await visit.page.locator("summary:visible").all()) await summary.click();
    const { violations } = await visit.page.evaluate(() => axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0]?.html ?? ""}`),
      [],
    );
  }
});

pageTest(
  "the keyboard plays a chosen level, and keeps its place there and in a field",
  async (visit) => {
    const focused = visit.page.locator(":focus");
    await visit.drop({ mine: levelSet("One", "Two") });
    await visit.button("2 Two").press("Enter");
    await visit.wait(1);
    await visit.holdKey("Space", 0.2);
    await visit.sees("#state", "arcade · play");
    await visit.page.keyboard.press("Tab");
    assert.equal(await focused.textContent(), "2 Two");
    await visit.type({ left: "27" });
    await visit.page.keyboard.press("Enter");
    await visit.sees("#settings-message", "Saved");
    assert.equal(await focused.getAttribute("name"), "left");
  },
);

pageTest("Back and Forward go through the tabs", async (visit) => {
  await visit.tab("Wire");
  await visit.tab("Flash");
  await visit.page.goBack();
  await visit.sees("[aria-selected=true]", "Wire");
  await visit.page.goBack();
  await visit.sees("[aria-selected=true]", "Board");
  await visit.page.goForward();
  await visit.sees("[aria-selected=true]", "Wire");
});

pageTest(
  "on a zoomed page, a link to a tab and a dropped set open in view",
  async (visit) => {
    await visit.open("#wire");
    assert.ok((await visit.box("#wire-page h2")).y < 400);
    await visit.open();
    await visit.drop({ mine: levelSet("One") });
    await visit.sees("#level-set-name", "mine");
    assert.ok((await visit.box("#level-set-name")).y < 680);
  },
  { device: { viewport: { width: 640, height: 700 } }, unopened: true },
);

pageTest(
  "forced colours still show which tab and switch is on",
  async (visit) => {
    const style = (selector: string, name: string) =>
      visit.page
        .locator(selector)
        .evaluate((each, key) => getComputedStyle(each).getPropertyValue(key), name);
    assert.notEqual(
      await style("#board-tab", "background-color"),
      await style("#wire-tab", "background-color"),
    );
    assert.equal(await style("#sound", "appearance"), "auto");
  },
  { device: { forcedColors: "active" } },
);

pageTest(
  "a missing module or manifest is told in plain words",
  async (visit) => {
    await visit.page.route("**/manifest.json", (route) =>
      route.fulfill({ status: 404, body: "<p>" }),
    );
    await visit.open();
    await visit.sees("#flash-message", "The list of firmware could not be loaded");
    await visit.page.route("**/weecade.wasm", (route) =>
      route.fulfill({ status: 404, body: "<p>" }),
    );
    await visit.page.reload();
    await visit.sees("#notice", "weecade.wasm is missing or damaged");
  },
  { unopened: true },
);
