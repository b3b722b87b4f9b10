// The studio's sprite painter, by itself and then in the Make tab.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import type * as Part from "../../web/src/studio/painter/painter";
import { addToPage, type Folder, packed, readFolder } from "./art/page";
import { noisyPng, plainPng, readPng, RGBA } from "./art/pngs";
import { PHONE, pageTest, type Visit } from "./browser";
import { ROOT, scratchPath, WEECADE } from "./desktop";
import { gameSource, Studio } from "./studio";

declare const studio: typeof Part;
declare const kept: { painter: Part.Painter; files: Map<string, Uint8Array>; changes: string[] };

const LETTERS = new Map([
  ["00000000", "."],
  ["f72839ff", "r"],
  ["2171ffff", "b"],
  ["ffffffff", "w"],
]);

class Artist {
  constructor(readonly visit: Visit) {}

  async start(): Promise<void> {
    await addToPage(this.visit, "src/studio/painter/painter.ts");
    await this.visit.page.evaluate(() => {
      document.body.innerHTML = `<main style="display: block; max-width: 620px"><h1>Art</h1>
        <div role="tabpanel" aria-label="Make"><div id="root"></div></div></main>`;
      const painter = new studio.Painter(
        document.getElementById("root") ?? document.body,
        (path, png) => {
          kept.files.set(path, png);
          kept.changes.push(path);
        },
      );
      Object.assign(window, { kept: { painter, files: new Map(), changes: [] } });
    });
  }

  /** Adds files to the project, and shows one. */
  async show(name: string, art: Folder = {}): Promise<void> {
    await this.visit.page.evaluate(
      ([path, files]) => {
        for (const [each, text] of files) {
          kept.files.set(
            each,
            Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
          );
        }
        kept.painter.show(path, kept.files);
      },
      [`art/${name}`, packed(art)] as const,
    );
    await this.visit.page
      .locator(`.easel[aria-label^="art/${name}"], .painter .problem`)
      .first()
      .waitFor();
  }

  async file(name: string): Promise<Buffer> {
    return Buffer.from(
      await this.visit.page.evaluate((path) => [...(kept.files.get(path) ?? [])], `art/${name}`),
    );
  }

  /** A letter for each pixel, and a space between rows. */
  async rows(name: string): Promise<string> {
    const rows = readPng(await this.file(name));
    return rows.map((row) => row.map((pixel) => LETTERS.get(pixel) ?? "?").join("")).join(" ");
  }

  changes(): Promise<number> {
    return this.visit.page.evaluate(() => kept.changes.length);
  }

  async place(x: number, y: number): Promise<[number, number]> {
    const box = await this.visit.box(".easel canvas");
    const zoom =
      box.width / Number(await this.visit.page.locator(".easel canvas").getAttribute("width"));
    return [box.x + (x + 0.5) * zoom, box.y + (y + 0.5) * zoom];
  }

  async drag(x: number, y: number, toX = x, toY = y): Promise<void> {
    const { mouse } = this.visit.page;
    await mouse.move(...(await this.place(x, y)));
    await mouse.down();
    await mouse.move(...(await this.place(toX, toY)));
    await mouse.up();
  }

  choose(name: string): Promise<void> {
    return this.visit.page.getByRole("radio", { name }).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.visit.page.keyboard.press(key);
  }

  colors(): Promise<string[]> {
    return this.visit.page
      .locator(".painter-colors label")
      .evaluateAll((labels) => labels.map((label) => label.getAttribute("title") ?? ""));
  }

  /** Waits until the one-colour preview has this many lit pixels. */
  async seesLit(count: number): Promise<void> {
    const isSo = (lit: number) => {
      const canvas = document.querySelector<HTMLCanvasElement>("figure + figure canvas");
      const image = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      return image?.data.filter((byte) => byte > 0).length === 4 * lit;
    };
    await this.visit.page.waitForFunction(isSo, count, { polling: 50 });
  }
}

function painterTest(
  name: string,
  body: (user: Artist, visit: Visit) => Promise<void>,
  device = {},
) {
  const run = async (visit: Visit) => {
    const user = new Artist(visit);
    await user.start();
    await body(user, visit);
  };
  pageTest(name, run, { device });
}

painterTest("each tool by mouse, with undo and redo", async (user, visit) => {
  const blank = Buffer.from(
    await visit.page.evaluate(async () => [...(await studio.blankPicture(8, 3))]),
  );
  await user.show("a_4x3.png", { "a_4x3.png": blank });
  await user.drag(0, 1, 7, 1);
  assert.equal(await user.rows("a_4x3.png"), "........ rrrrrrrr ........");
  await user.choose("Fill");
  await user.choose("blue");
  await user.drag(5, 0);
  await user.choose("Eraser");
  await user.drag(1, 1, 1, 4);
  await user.drag(1, 1);
  await user.choose("Pick");
  await user.drag(0, 1);
  await user.drag(7, 2);
  assert.equal(await user.rows("a_4x3.png"), "....bbbb r.rrrrrr .......r");
  assert.equal(await user.changes(), 4);
  for (let i = 0; i < 4; i++) await visit.button("Undo").click();
  assert.deepEqual(await user.file("a_4x3.png"), blank);
  await user.press("Control+y", "Control+Shift+Z");
  assert.equal(await user.rows("a_4x3.png"), "....bbbb rrrrrrrr ........");
});

painterTest("by keyboard alone, and axe-core finds nothing", async (user, visit) => {
  await user.show("a_2x2.png", { "a_2x2.png": plainPng(4, 2) });
  await visit.page.locator(".easel").focus();
  await visit.page.keyboard.down("Space");
  await user.press("ArrowRight", "ArrowDown", "ArrowDown");
  await visit.page.keyboard.up("Space");
  await user.press("[", ".", "f", "Enter");
  assert.equal(await user.rows("a_2x2.png"), "rrww .rww");
  assert.equal(await user.changes(), 2);
  await visit.sees(".painter-status[aria-live=polite]", "3, 1: white");
  await visit.page.evaluate(
    readFileSync(join(ROOT, "web/node_modules/axe-core/axe.min.js"), "utf8"),
  );
  const { violations } = await visit.page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`),
    [],
  );
});

painterTest(
  "a finger paints, and two do not",
  async (user, visit) => {
    await user.show("a.png", { "a.png": plainPng(4, 2) });
    const session = await visit.page.context().newCDPSession(visit.page);
    const touch = async (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...at: [number, number][]
    ) => {
      const places = await Promise.all(at.map((each) => user.place(...each)));
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      });
    };
    await touch("touchStart", [0, 1]);
    await touch("touchStart", [0, 1], [2, 1]);
    await touch("touchEnd");
    await touch("touchStart", [0, 0]);
    await touch("touchMove", [2, 0]);
    await touch("touchEnd");
    await visit.button("Undo").and(visit.page.locator("[aria-disabled=false]")).waitFor();
    assert.equal(await user.rows("a.png"), "rrr. ....");
    assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth <= 360));
  },
  PHONE,
);

painterTest("pixels that are not touched stay as they were", async (user) => {
  const noise = noisyPng(RGBA, 9, 9);
  await user.show("a.png", { "a.png": noise, "palette.hex": "F72839\n" });
  await user.drag(4, 5);
  const expected = readPng(noise);
  expected[5]?.splice(4, 1, "f72839ff");
  assert.deepEqual(readPng(await user.file("a.png")), expected);
});

painterTest("its colours are those that the picture is matched to", async (user) => {
  const blank = plainPng(2, 2);
  await user.show("own.png", { "own.png": plainPng(2, 2, "e01020ff") });
  assert.equal((await user.colors())[9], "colour 8 #E01020");
  const palettes = { "palette.hex": "000000\n#00FF00\n", "cave.gpl": "GIMP Palette\n1 2 3\n" };
  await user.show("a.png", { ...palettes, "a.png": blank, "broken.tmx": "<" });
  assert.deepEqual(await user.colors(), ["clear", "black #000000", "colour 1 #00FF00"]);
  await user.show("cave_2x2.png", { "cave_2x2.png": blank });
  assert.deepEqual(await user.colors(), ["clear", "colour 0 #010203"]);
  await user.show("icon.png", { "icon.png": blank });
  assert.equal((await user.colors())[2], "navy #101C52");
  await user.show("a.mono.png", { "a.mono.png": blank });
  assert.deepEqual(await user.colors(), ["clear", "dark #000000", "lit #FFFFFF"]);
});

painterTest("the one-colour preview follows the converter's rules", async (user) => {
  await user.show("a.png", { "a.png": plainPng(4, 2) });
  await user.choose("navy");
  await user.drag(0, 0, 2, 0);
  await user.seesLit(3);
  await user.choose("yellow");
  await user.drag(0, 1);
  await user.seesLit(1);
  await user.show("a.png", { "a.mono.png": plainPng(4, 2, "ffffffff") });
  await user.seesLit(8);
});

painterTest("frames come and go, in the twin too", async (user, visit) => {
  const [name, twin] = ["a_2x1_1_1.png", "a_2x1_1_1.mono.png"];
  await user.show(name, { [name]: plainPng(4, 3), [twin]: plainPng(4, 3, "ffffffff") });
  await user.drag(1, 1);
  await visit.button("Add a frame").click();
  await visit.sees(".painter-count", "Frame 1");
  await user.drag(5, 1);
  assert.equal(await user.rows(name), "....... .r..rr. .......");
  assert.equal(await user.rows(twin), "www.www www.www www.www");
  const path = scratchPath(name);
  writeFileSync(path, await user.file(name));
  const layout = ["--frame", "2x1", "--spacing", "1", "--margin", "1"];
  assert.match(execFileSync(WEECADE, ["sprite", path, ...layout]).toString(), /frames = 2/);
  await visit.button("Frame before").click();
  await visit.button("Remove frame").click();
  assert.equal(await user.rows(name), ".... .rr. ....");
  await visit.button("Undo").click();
  assert.equal(await user.rows(twin), "www.www www.www www.www");

  await user.show("b_1x1.png", { "b_1x1.png": plainPng(2, 2) });
  await user.drag(1, 0);
  await visit.button("Add a row").click();
  assert.equal(await user.rows("b_1x1.png"), ".r .. .r");
});

painterTest("a map's picture is cut as its tile set says", async (user, visit) => {
  await user.show("tiles.png", readFolder(join(ROOT, "docs/images/kit/hop-art")));
  await user.drag(9, 0);
  await visit.sees(".painter-count", "Tile 2");
  assert.ok(await visit.button("Remove").isHidden());
});

painterTest("a change from outside is shown and cannot be undone", async (user, visit) => {
  await user.show("a.png", { "a.png": plainPng(2, 1) });
  await user.drag(0, 0);
  await user.show("a.png", { "b.png": "not a picture" });
  assert.ok(await visit.button("Undo").isEnabled());
  await user.show("a.png", { "a.png": plainPng(3, 1, "2171ffff") });
  await user.press("Control+z");
  await user.drag(2, 0);
  assert.equal(await user.rows("a.png"), "bbr");
  await user.show("b.png");
  await visit.sees(".painter .problem", "art/b.png is not a PNG");
  assert.ok(await visit.page.locator(".easel").isHidden());
});

painterTest("the far corner of the largest sheet", async (user, visit) => {
  await user.show("a_16x16.png", { "a_16x16.png": plainPng(2048, 2048) });
  await visit.button("Frame before").click();
  await user.drag(2047, 2047);
  assert.equal(await user.changes(), 1);
  await visit.sees(".painter-status", "2047, 2047: red");
  assert.ok(await visit.button("Add a row").isDisabled());
});

pageTest(
  "in the Make tab, what is painted is kept and reaches the game",
  async (visit) => {
    const make = await Studio.open(visit);
    await make.answer("New sprite", "ship");
    await visit.page.locator(".easel").waitFor();
    await new Artist(visit).drag(0, 0, 15, 15);
    await visit.button("Add a frame").click();
    await visit.sees("#studio-kept", "Kept in this browser");
    await Studio.open(visit);
    await make.show("hello.c");
    const log = 'wee_log("%d %x", ship_sprite.frames, (unsigned)ship_sprite.pixels[32]);';
    await make.write(`#include "art/art.h"\n${gameSource("hello", log)}`);
    await make.run();
    await make.press();
    await visit.sees("#studio-log", "2 80000000");
  },
  { unopened: true },
);
