// A site built as a maker would: from an installed copy, with their own game and firmware images.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "node:test";

import { pageTest, type Visit } from "./browser";
import { ROOT, scratchPath } from "./desktop";
import { SerialBoard } from "./serial";

interface Manifest {
  builds: { chipFamily: string; parts: { path: string; offset: number }[] }[];
}

const INSTALLED = [
  "LICENSE",
  "cmake",
  "src",
  "sim",
  "host",
  "web",
  "firmware/partitions.csv",
  "firmware/main/game_list.cmake",
  "scripts/site.sh",
  "scripts/packages",
];
/** Each is as large as its place allows. */
const PARTS = { "bootloader.bin": 0x7000, "partition-table.bin": 0x1000, "weecade.bin": 0xf0000 };
const SECTOR = 0x1000;
const GAME = `
#include "weecade.h"
static void update(void *state) { (void)state; wee_add_score(wee_pressed(WEE_ANY));
  if (wee_pressed(WEE_ANY)) wee_log("<i>click %d", wee_score()); }
static void draw(const void *state) { (void)state; wee_number(4, 4, wee_score(), WEE_WHITE, 0); }
const wee_game clicker = {.name = "clicker", .title = "<b>Click", .author = "A & <i>B", .instructions = "Press </script> keys.",
  .update = update, .draw = draw};
`;

const copy = scratchPath("installed copy");
const build = scratchPath("my build");
const source = scratchPath("my game.c");

function runSite(...words: string[]) {
  const env = {
    ...process.env,
    WEECADE_BUILD_DIR: build,
    WEECADE_GAME_SOURCES: source,
    WEECADE_GAMES: "clicker wee_flappy",
  };
  return spawnSync(join(copy, "scripts/site.sh"), words, { env, encoding: "utf8" });
}

function writeImage(chip: string, name: string, size: number): void {
  mkdirSync(join(build, "firmware", chip), { recursive: true });
  writeFileSync(join(build, "firmware", chip, name), Buffer.alloc(size, `${chip} ${name}`));
}

function readManifest(): Manifest {
  return JSON.parse(readFileSync(join(build, "site/manifest.json"), "utf8")) as Manifest;
}

function changeTimes(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.map((path) => `${path} ${statSync(join(folder, path)).ctimeMs}`);
}

test("building writes nothing into the installed copy", () => {
  for (const path of INSTALLED) {
    const filter = (file: string) => basename(file) !== "node_modules";
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter });
  }
  writeFileSync(source, GAME);
  for (const chip of ["esp32", "esp32s3", "esp32c3"]) {
    for (const [name, size] of Object.entries(PARTS)) writeImage(chip, name, size);
  }
  const before = changeTimes(copy);
  const { status, stderr } = runSite("build");
  assert.equal(status, 0, stderr);
  assert.deepEqual(changeTimes(copy), before);
});

test("no flashed part, nor the rest of its last sector, overlaps the saves or the level slots", () => {
  const table = readFileSync(join(ROOT, "firmware/partitions.csv"), "utf8");
  const kept = [...table.matchAll(/^(\w+), *data,.*, *(0x\w+), *(0x\w+)$/gm)];
  assert.deepEqual(
    kept.map(([, name]) => name),
    ["nvs", "wee_files", "wee_saves", "wee_levels0", "wee_levels1"],
  );
  const { builds } = readManifest();
  assert.deepEqual(
    builds.map(({ chipFamily, parts }) => [chipFamily, ...parts.map(({ offset }) => offset)]),
    [
      ["ESP32", 0x1000, 0x8000, 0x10000],
      ["ESP32-S3", 0, 0x8000, 0x10000],
      ["ESP32-C3", 0, 0x8000, 0x10000],
    ],
  );
  for (const { path, offset } of builds.flatMap(({ parts }) => parts)) {
    const end = offset + Math.ceil(statSync(join(build, "site", path)).size / SECTOR) * SECTOR;
    for (const [, name = "", start, size] of kept) {
      assert.ok(
        end <= Number(start) || offset >= Number(start) + Number(size),
        `${path} hits ${name}`,
      );
    }
  }
});

test("an image that would reach the saves is refused, and the last site stays", () => {
  const before = changeTimes(join(build, "site"));
  writeImage("esp32c3", "partition-table.bin", SECTOR + 1);
  const { status, stderr } = runSite("build");
  assert.equal(status, 1);
  assert.match(stderr, /^site: .*esp32c3\/partition-table.bin has 4097 bytes.*\n$/);
  assert.deepEqual(changeTimes(join(build, "site")), before);
});

pageTest(
  "the page lists the maker's games, and plays them",
  async (visit) => {
    assert.deepEqual(await visit.page.locator("#games strong").allTextContents(), [
      "<b>Click",
      "FLAPPY",
    ]);
    assert.equal(await visit.page.getByRole("tab", { name: /Levels|Make/ }).count(), 0);
    assert.equal(await visit.page.getByRole("link", { name: /make/ }).count(), 0);
    await visit.wait(1);
    for (let i = 0; i < 3; i++) {
      await visit.holdKey("ArrowLeft", 0.1);
      await visit.wait(0.1);
    }
    await visit.sees("#games [aria-pressed=true]", "best 3");
    await visit.sees("#game-log", "<i>click 3");
  },
  { build },
);

async function flash(visit: Visit, outcome: string | RegExp): Promise<void> {
  await visit.tab("Flash");
  await visit.button("Flash a board").click();
  await visit.sees("#flash-message", outcome);
}

function readFlash(visit: Visit, from: number, count: number): Promise<string> {
  return visit.page.evaluate(
    ([start, end]) => rom.flash.subarray(start, end).join(),
    [from, from + count],
  );
}

pageTest(
  "a flash can be tried again, keeps the saves, and ends with the chosen board set up",
  async (visit) => {
    const board = await SerialBoard.plugInto(visit.page, ["--board", "t-display"]);
    await board.askAfterRestart("set volume 3\n");
    await visit.open();
    await visit.button("TTGO T-Display").click();
    await visit.set({ buzzer: "26" });
    assert.deepEqual(
      visit.requests.filter((url) => url.includes("chunks/flash")),
      [],
    );

    await visit.page.evaluate(() => (rom.isDeaf = true));
    await flash(visit, /did not answer.*GPIO 0/);
    await visit.page.evaluate(() => Object.assign(rom, { isDeaf: false, failsAt: 0x10000 }));
    await flash(visit, "stopped part of the way");
    await visit.page.evaluate(() => (rom.failsAt = -1));
    await flash(visit, "Flashed, and set up as the TTGO T-Display");
    await visit.sees("#link-state", "Connected: the TTGO T-Display");

    for (const { path, offset } of readManifest().builds[0]?.parts ?? []) {
      const image = readFileSync(join(build, "site", path));
      assert.ok((await readFlash(visit, offset, image.length)) === image.join(), path);
    }
    for (const [start = 0, end = 0] of [
      [0x9000, 0x10000],
      [0x100000, 0x200000],
    ]) {
      assert.doesNotMatch(await readFlash(visit, start, end - start), /255/);
    }
    assert.equal(await visit.field("volume").inputValue(), "3");
    assert.equal(await visit.field("buzzer").inputValue(), "26");

    await visit.set({ sound: "off" }, "Saved on the connected board");
    await visit.tab("Flash");
    await visit.page.getByLabel("Erase everything first").check();
    await visit.button("Flash a board").click();
    await visit.sees("#link-state", "Flashing");
    assert.equal(await visit.page.locator("#settings-message").textContent(), "");
    assert.ok(await visit.field("sound").isDisabled());
    await visit.sees("#flash-message", "Flashed, and set up");
    assert.equal(await readFlash(visit, 0x9000, 2), "255,255");
  },
  { build, unopened: true },
);

pageTest(
  "a shared game is one file that plays from disk, with its name, author and instructions",
  async (visit) => {
    const file = scratchPath("my game.html");
    const { status, stderr } = runSite("share", file);
    assert.equal(status, 0, stderr);
    await visit.page.goto(pathToFileURL(file).href);
    await visit.sees("header", /<b>Click\s*by A & <i>B\s*Press <.script> keys/);
    await visit.sees("#state", "clicker");
    await visit.wait(1);
    await visit.holdKey("Space", 0.2);
    await visit.sees("#game-log", "click 1");
    assert.ok(await visit.page.locator("#module-art").isHidden());
    assert.ok((await visit.box("#glass")).height > 500);
    assert.deepEqual(visit.requests.splice(0), [pathToFileURL(file).href]);
  },
  { build, unopened: true },
);

pageTest(
  "a browser without Web Serial is told so, and gets no button that needs it",
  async (visit) => {
    await visit.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
    await visit.open();
    await visit.tab("Flash");
    await visit.sees("#flash-message", "no Web Serial");
    assert.equal(await visit.button("Flash a board").count(), 0);
    await visit.tab("Set up");
    await visit.sees("#no-serial", "no Web Serial");
    assert.equal(await visit.button("Connect a board").count(), 0);
  },
  { build, unopened: true },
);
