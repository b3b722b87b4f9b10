import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { pageTest, PHONE, serve } from "./browser";
import { BUILD, ROOT, scratchPath, WEECADE } from "./desktop";

const TABS = ["Play", "Wire", "Flash", "Set up", "Levels"];

test("the WebAssembly is at most 200 KB", async (context) => {
  const { size } = await stat(join(BUILD, "site/weecade.wasm"));
  context.diagnostic(`${size} bytes`);
  assert.ok(size <= 200_000);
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

pageTest("the diagram and the table give the pins that the firmware uses", async (visit) => {
  await visit.tab("Wire");
  const choices = [
    ["esp32", "st7735", "tft"],
    ["esp32", "ili9341", "cyd"],
    ["esp32c3", "st7735", "handheld"],
    ["esp32s3", "sh1106", "oled"],
    ["esp32c3", "ssd1306", "oled-only"],
  ];
  for (const [chip = "", panel = "", wiring = ""] of choices) {
    await visit.page.locator("#wire-chip").selectOption(chip);
    await visit.page.locator("#wire-panel").selectOption(panel);
    await visit.page.locator("#wire-wiring").selectOption(wiring);
    const options = ["run", "--headless", "--console", "--chip", chip, "--board", wiring];
    const settings = execFileSync(WEECADE, options, { input: "get\n" }).toString();
    const pins = [
      ...settings.slice(settings.indexOf("\nsck:")).matchAll(/^(?!volume)(\w+): (\d+)/gm),
    ];
    const rows = await visit.page.locator("#pin-rows tr", { hasText: "GPIO" }).allInnerTexts();
    const labels = await visit.page.locator("#diagram text").allTextContents();
    assert.equal(rows.length, pins.length);
    for (const [, use = "", gpio = ""] of pins) {
      const name = { a: "(A )?button", backlight: "Panel\\sLED" }[use] ?? `(Panel\\s)?${use}`;
      assert.match(
        rows.find((row) => row.endsWith(`GPIO ${gpio}`)) ?? "",
        new RegExp(`^${name}`, "i"),
      );
      assert.ok(labels.includes(`GPIO ${gpio}`));
    }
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
    if (name === "Set up") await visit.sees("#scores", "breakout");
    for (const summary of await page.locator("summary:visible").all()) await summary.press("Enter");
    const controls = page.locator(
      ":is(a, button, input, select, summary):visible:not([aria-selected=false])",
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
    for (let i = 0; i < unreached; i++) await page.keyboard.press("Tab");
    assert.deepEqual(await controls.and(page.locator(":not([data-reached])")).allInnerTexts(), []);
    const unnamed = /- (button|link|combobox|textbox|spinbutton|checkbox|switch)( \[.*\])?(:|$)/m;
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), unnamed);
  }
});

pageTest("a game is chosen and played with the keyboard alone", async (visit) => {
  await visit.startBoard(() => visit.button("FLAPPY").press("Space"));
  await visit.page.keyboard.press("Tab");
  await visit.holdKey("Enter", 0.2);
  await visit.sees("#state", "flappy · play");
});

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 740, height: 360 }]) {
  pageTest(
    `it fits a phone of ${viewport.width}x${viewport.height}`,
    async (visit) => {
      for (const selector of ["#glass", "#press-left", "#press-right"]) {
        const box = (await visit.page.locator(selector).boundingBox()) ?? assert.fail(selector);
        assert.ok(box.y + box.height <= viewport.height, `${selector} needs scrolling`);
      }
      for (const name of TABS) {
        await visit.tab(name);
        const width = await visit.page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= viewport.width, `${name} is ${width} wide`);
      }
    },
    { device: { ...PHONE, viewport } },
  );
}
