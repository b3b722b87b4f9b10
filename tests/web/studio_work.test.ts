// The studio without its compiler: the editor's help, files, links, and keeping the maker's work.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { strToU8, zipSync } from "fflate";

import { readNames } from "../../web/src/studio/editor/names";
import { pageTest, Visit } from "./browser";
import { ROOT, scratchPath } from "./desktop";
import { gameSource, Studio, writeFolder } from "./studio";

const UNOPENED = { unopened: true };
const isKept = (visit: Visit) => visit.sees("#studio-kept", "Kept in this browser");

function zipOf(files: Record<string, string>): Buffer {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const linkOf = (files: Record<string, string>) =>
  `#make=${deflateSync(zipOf(files)).toString("base64url")}`;

test("every name in weecade.h has help", () => {
  const header = readFileSync(join(ROOT, "src/weecade.h"), "utf8");
  const names = new Map(readNames(header).map((each) => [each.name, each]));
  const code = header.replace(/\/\*.*?\*\//gs, "");
  const unexplained = [...new Set(code.match(/\b(wee|WEE)_\w+/g))].filter(
    (name) => !names.get(name)?.help,
  );
  assert.deepEqual(
    unexplained.filter((name) => name !== "wee_state_size"),
    [],
  );
  assert.equal(
    names.get("wee_pixel")?.declaration,
    "void wee_pixel(int x, int y, wee_color color)",
  );
  assert.deepEqual(
    ["wee_min", "WEE_MS", "WEE_RED", "wee_box", "update", "dy"].map(
      (name) => names.get(name)?.kind,
    ),
    ["function", "function", "constant", "type", "property", "property"],
  );
});

pageTest(
  "calls and fields are completed and explained",
  async (visit) => {
    const studio = await Studio.open(visit);
    await studio.typeAtTop("wee_fill_ci");
    await visit.sees(".cm-completionInfo", /void wee_fill_circle\(int x.*\w+\./);
    await visit.page.locator(".cm-tooltip-autocomplete li").first().click();
    await visit.page.keyboard.type("(1, ");
    await visit.sees("#studio-help", "int radius");
    await visit.page.keyboard.type("body.bum");
    await visit.sees(".cm-tooltip-autocomplete li:first-child", "bumped");
    await visit.page.keyboard.press("Escape");
    await studio.editor.getByText("wee_random").hover();
    await visit.sees(".cm-tooltip-hover", "int wee_random(int low, int high)");
    await visit.sees("#state", "title"); // the spaces that were typed did not reach the game
  },
  { unopened: true, realClock: true },
);

pageTest(
  "work outlasts a reload straight after a key, and a crash",
  async (visit) => {
    let studio = await Studio.open(visit);
    await studio.typeAtTop("// one ");
    await visit.page.reload();
    await visit.sees(".cm-line:first-child", "// one /*");

    await studio.typeAtTop("// two ");
    await isKept(visit);
    const devtools = await visit.page.context().newCDPSession(visit.page);
    await Promise.race([visit.page.waitForEvent("crash"), devtools.send("Page.crash")]);
    const next = new Visit(await visit.page.context().newPage(), visit.address);
    studio = await Studio.open(next);
    await next.sees(".cm-line:first-child", "// two // one /*");
    assert.deepEqual(await studio.games(), ["hello"]);
  },
  UNOPENED,
);

pageTest(
  "two tabs follow each other, and if one misses a change both versions are kept",
  async (visit) => {
    const first = await Studio.open(visit);
    await first.write("// a");
    await isKept(visit);
    const other = await visit.openAnother();
    const second = await Studio.open(other);
    await second.write("// b");
    await visit.sees(".cm-content", "// b");
    await first.write("// c");
    await other.sees(".cm-content", "// c");

    await other.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await first.write("// only in the first");
    await isKept(visit);
    await second.write("// only in the second");
    await other.sees("#studio-warning", "hello.c.other-tab");
    await visit.sees(".cm-content", "only in the second");
    await first.show("hello.c.other-tab");
    await visit.sees(".cm-content", "only in the first");

    await first.menu("Games");
    await visit.button("Delete this game").click();
    await first.says("Deleted hello");
    await second.write("// back again");
    await isKept(other);
    await visit.sees("#studio-game", "hello (2)");
    assert.deepEqual(await (await Studio.open(other)).files(), ["hello.c", "hello.c.other-tab"]);
  },
  UNOPENED,
);

pageTest(
  "the page says when work cannot be kept, holds on to it, and keeps it once it can",
  async (visit) => {
    const studio = await Studio.open(visit);
    const devtools = await visit.page.context().newCDPSession(visit.page);
    const { origin } = new URL(visit.address);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await studio.write("// precious");
    await visit.sees("#studio-warning", /cannot keep your work.*Download the folder/);
    await studio.newGame("starter", "other");
    await visit.page.locator("#studio-game").selectOption({ label: "hello" });
    await visit.sees(".cm-content", "// precious");

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await studio.answer("New file", "more.c");
    await isKept(visit);
    assert.deepEqual(await (await Studio.open(visit)).files(), ["hello.c", "more.c"]);
    await visit.sees(".cm-content", "// precious");
  },
  UNOPENED,
);

pageTest(
  "with storage blocked it still edits, and says so at once",
  async (visit) => {
    await visit.page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get: refuse });
      }
    });
    const studio = await Studio.open(visit);
    await visit.sees("#studio-warning", "cannot keep your work (Access is denied)");
    await studio.write("// mine");
    assert.ok(readFileSync(await studio.download("the folder")).length > 0);
  },
  UNOPENED,
);

pageTest(
  "a link opens beside the maker's own game, stays text, and is kept only once it is changed",
  async (visit) => {
    let studio = await Studio.open(visit);
    await visit.drop({ "hello.c": '// <img src=x> shared\n#include "levels.txt"' });
    for (const name of ["levels.txt", "private.txt"]) await studio.answer("New file", name);
    await studio.show("hello.c");
    const link = await studio.link();
    await studio.write("// mine");
    await isKept(visit);

    studio = await Studio.open(visit, `${link.slice(0, 40)}%0A${link.slice(40)}).`);
    await visit.sees(".cm-content", "// <img src=x> shared");
    assert.deepEqual(await studio.games(), ["hello", "hello (2)"]);
    assert.deepEqual(await studio.files(), ["hello.c", "levels.txt"]);
    await visit.tab("Play");
    await visit.page.goBack();
    await visit.page.reload();
    await visit.sees(".cm-content", "// <img src=x> shared");
    studio = await Studio.open(visit);
    await visit.sees(".cm-content", "// mine");
    assert.deepEqual(await studio.games(), ["hello"]);

    await visit.page.evaluate((fragment) => (location.hash = fragment), link);
    await studio.says("from a link");
    await studio.typeAtTop("// changed ");
    await isKept(visit);
    await visit.page.reload();
    await visit.sees(".cm-content", "// changed // <img");
    await visit.page.locator("#studio-game").selectOption({ label: "hello" });
    await visit.sees(".cm-content", "// mine");

    const outcomes: [string, string][] = [
      [link.slice(0, -9), "cut short or damaged"],
      [linkOf({ "a/x.c": "", "a/<b>.c": "" }), "“<b>.c” cannot name a file"],
      [linkOf({ "a/x.c": " ".repeat(17 << 20) }), "500 files and 16 MB"],
      [
        linkOf({ "$(x)/x.c": "", "$(x)/../y.c": "", "$(x)/Makefile": "all:" }),
        "This is game, from a link",
      ],
    ];
    for (const [fragment, outcome] of outcomes)
      await (await Studio.open(visit, fragment)).says(outcome);
    assert.deepEqual(await studio.files(), ["x.c"]);

    await studio.write(
      `// ${Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString("base64")}`,
    );
    await studio.menu("Share");
    await visit.button("Copy a link").click();
    await studio.says("a link holds 64,000");
  },
  UNOPENED,
);

pageTest(
  "files are dropped in as people save them, and a bad one changes nothing",
  async (visit) => {
    const studio = await Studio.open(visit);
    const folder = join(ROOT, "docs/images/kit/hop-art");
    const art = Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
    );
    await visit.drop(art);
    await studio.says("Added art/");
    await studio.show("art/art.h");
    await visit.sees(".cm-content", /hero_sprite.*level_map|level_map.*hero_sprite/);

    const text = "// café\r\nint x;\r\n";
    const encodings = {
      "bom.c": Buffer.from(`\ufeff${text}`),
      "WIDE.C": Buffer.from(`\ufeff${text}`, "utf16le"),
      "latin.c": Buffer.from(text, "latin1"),
    };
    await visit.drop(encodings);
    for (const path of ["bom.c", "WIDE.c", "latin.c"]) {
      await studio.show(path);
      assert.deepEqual(await visit.page.locator(".cm-line").allTextContents(), [
        "// café",
        "int x;",
        "",
      ]);
    }

    const before = await studio.files();
    const recording = scratchPath("run.txt");
    writeFileSync(recording, "format 2\n60 +a\n70 -a\n");
    const devtools = await visit.page.context().newCDPSession(visit.page);
    const { x, y } = await visit.box(".cm-line >> nth=0");
    const data = { items: [], files: [recording], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await devtools.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data });
    }
    await visit.page.waitForFunction(
      () => (showFrames(1, 10), !document.getElementById("replay")?.hidden),
      null,
      { polling: 100 },
    );
    assert.equal(await studio.editor.textContent(), "// caféint x;");
    await visit.drop({ "more.c": "", "photo.jpg": "x" });
    await studio.says("Nothing was added, as the studio cannot use photo.jpg");
    await visit.drop({ "game.zip": "PK" });
    await studio.says("The zip file is damaged");
    await studio.answer("New file", "BOM.c");
    await visit.sees("#file-dialog .message", "cannot both be in one folder");
    await visit.button("Cancel").click();
    assert.deepEqual(await studio.files(), before);

    await visit.drop({ "level.tmx": "<map" });
    await visit.sees("#studio-problems", "art/level.tmx");
    await visit.drop({
      "My Game.zip": zipOf({ "a.c": gameSource("a", ""), "build/x.c": "", "notes.txt": "" }),
    });
    await studio.says("Opened my_game as a new game, with 2 files");
    await studio.openFolder(writeFolder("pictures", { "a.png": "" }));
    await studio.says("no .c or .cpp file");
    for (const name of ["build", "art"]) {
      await studio.newGame("starter", name);
      await studio.answer("New file", "palette.hex");
      await visit.drop({ "copy.zip": readFileSync(await studio.download("the folder")) });
      await studio.says(`Opened ${name} as a new game`);
      assert.deepEqual(await studio.files(), [`${name}.c`, "art/palette.hex"]);
    }
    await studio.answer("New game", "wee_x");
    await visit.sees("#game-dialog .message", "one of weecade's own names");
  },
  UNOPENED,
);
