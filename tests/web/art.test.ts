// The studio's art converter beside `weecade art`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync, gunzipSync, gzipSync } from "node:zlib";

import type * as Studio from "../../web/src/studio/art/convert";
import { addToPage, type Folder, packed, readFolder } from "./art/page";
import { chunk, header, KINDS, noisyPng, RGBA } from "./art/pngs";
import { pageTest, type Visit } from "./browser";
import { ROOT, scratchPath, WEECADE } from "./desktop";

declare const studio: typeof Studio;

interface Outcome {
  made: Record<string, string>;
  notes: string;
  problem: string;
}

function onDesktop(art: Folder): Outcome {
  const cwd = scratchPath("game");
  for (const [path, content] of Object.entries(art)) {
    mkdirSync(dirname(join(cwd, "art", path)), { recursive: true });
    writeFileSync(join(cwd, "art", path), content);
  }
  const { status, stderr } = spawnSync(WEECADE, ["art", "--prefix", "my_"], { cwd });
  const said = stderr.toString().replace(/^weecade: /gm, "");
  if (status !== 0) return { made: {}, notes: "", problem: said.trim() };
  const read = (path: string) => [path, readFileSync(join(cwd, path), "utf8")] as const;
  return {
    made: Object.fromEntries(["art/art.c", "art/art.h"].map(read)),
    notes: said,
    problem: "",
  };
}

function onPage({ page }: Visit, art: Folder): Promise<Outcome> {
  return page.evaluate(async (files) => {
    const bytes = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    const project = new Map(files.map(([path, text]) => [path, bytes(text)]));
    const { made, ...said } = await studio.convertArt(project, "my_");
    const texts = [...made].map(([path, c]) => [path, new TextDecoder().decode(c)] as const);
    return { made: Object.fromEntries(texts), ...said };
  }, packed(art).reverse());
}

async function agrees(visit: Visit, art: Folder, about: string): Promise<Outcome> {
  const expected = onDesktop(art);
  assert.equal(expected.problem, "", about);
  assert.deepEqual(await onPage(visit, art), expected, about);
  return expected;
}

function artTest(name: string, body: (visit: Visit) => Promise<void>): void {
  pageTest(name, async (visit) => {
    await addToPage(visit, "src/studio/art/convert.ts");
    await body(visit);
  });
}

const TILES = {
  "tiles.png": noisyPng(RGBA, 6, 2),
  "tiles.tsx": "<tileset tilewidth='2' tileheight='2'><image source='tiles.png'/></tileset>",
};
const CELLS = Buffer.from(Uint32Array.of(1, 0, 2, 3).buffer);
const CSV = "<layer><data encoding='csv'>\r\n1,0,\r\n2,3\r\n</data></layer>";

function tmx(layers: string, set = "tiles.tsx"): string {
  return `<map orientation='orthogonal' width='2' height='2' tilewidth='2' tileheight='2'>
    <tileset firstgid='1' source='${set}'/>${layers}</map>`;
}

function tmj(layer: object, more = {}): string {
  const size = { width: 2, height: 2, tilewidth: 2, tileheight: 2 };
  const tilesets = [{ firstgid: 1, source: "tiles.tsx" }];
  const layers = [{ type: "tilelayer", visible: true, ...layer }];
  return JSON.stringify({ orientation: "orthogonal", ...size, tilesets, layers, ...more }, null, 1);
}

function packedLayer(compression: string, bytes: Buffer): string {
  const text = `\n  ${bytes.toString("base64")}\n `;
  return `<layer><data encoding='base64' compression='${compression}'>${text}</data></layer>`;
}

artTest("the art of our games and of the tutorial", async (visit) => {
  const folders = readdirSync(join(ROOT, "src/games"))
    .map((game) => join(ROOT, "src/games", game, "art"))
    .filter((folder) => existsSync(folder));
  assert.ok(folders.length >= 8);
  for (const folder of [...folders, join(ROOT, "docs/images/kit/hop-art")]) {
    await agrees(visit, readFolder(folder), folder);
  }
});

artTest("a project with no art fetches nothing", async (visit) => {
  assert.deepEqual(await onPage(visit, { "art.c": "" }), { made: {}, notes: "", problem: "" });
  assert.ok(!visit.requests.some((url) => url.includes("studio/")));
});

artTest("PNGs of every kind", async (visit) => {
  const gamma = chunk("gAMA", Buffer.of(0, 1, 0, 0));
  const art: Folder = {};
  for (const [i, kind] of KINDS.entries()) {
    art[`large${i}.png`] = noisyPng(kind, 13, 11, gamma);
    art[`small${i}.png`] = noisyPng(kind, 1, 2);
    // A palette shows the exact values of its pixels.
    const palette = noisyPng(kind, 5, 3, gamma);
    if (kind.interlaced) await agrees(visit, { "palette.png": palette }, JSON.stringify(kind));
  }
  await agrees(visit, art, "all together");
});

artTest("every way of saving a map", async (visit) => {
  const zstd = Buffer.from("KLUv/SAQgQAAAQAAAAAAAAACAAAAAwAAAA==", "base64");
  const base64 = deflateSync(CELLS).toString("base64");
  const maps: Folder[] = [
    {
      "a.tmx": tmx(
        "<layer><data><tile gid='1'/><tile/><tile gid='2'/><tile gid='3'/></data></layer>",
      ),
    },
    { "a.tmx": tmx(packedLayer("", CELLS)) },
    { "a.tmx": tmx(packedLayer("zlib", deflateSync(CELLS))) },
    { "a.tmx": tmx(packedLayer("gzip", gzipSync(CELLS))) },
    { "a.tmx": tmx(packedLayer("zstd", zstd)) },
    { "a.TMX": `\ufeff\r\n <?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>${tmx(CSV)}` },
    { "a.tmx": Buffer.from(`\ufeff${tmx(CSV)}`, "utf16le") },
    { "a.tmj": `\ufeff${tmj({ data: [1, 0, 2, 3] })}` },
    { "a.json": tmj({ data: base64, encoding: "base64", compression: "zlib" }) },
    { "a.tmx": tmx(CSV, "../sets/Tiles.tsx"), ".old/a.tmx": "", "notes.json": "{to do}" },
  ];
  const { made } = await agrees(visit, { ...TILES, "a.tmx": tmx(CSV) }, "CSV");
  for (const [i, map] of maps.entries()) {
    assert.deepEqual((await agrees(visit, { ...TILES, ...map }, `map ${i}`)).made, made);
  }
});

artTest("text, numbers and names", async (visit) => {
  const objects = `<objectgroup><object id='1' name='é &quot;*/' x='1.5'><properties>
    <property name='says'>a\r\n<!-- b --><![CDATA[<c>]]></property></properties>
    <text>Hello</text></object></objectgroup>`;
  const latin = `<?xml version='1.0' encoding='ISO-8859-1'?>${tmx(objects)}`;
  const properties = { a: 1.1, b: 1e-7, c: 1 / 3, d: true, e: null, f: "猫" };
  const art = {
    ...TILES,
    "a.tmx": tmx(objects),
    "b.tmx": Buffer.from(latin, "latin1"),
    "c.tmj": tmj({ data: [1, 0, 2, 0x80000003] }, { properties }),
    "more/My Café_2x2.png": noisyPng(RGBA, 4, 2),
    "猫.png": noisyPng(RGBA, 2, 2),
    "ship.gif": "GIF89a",
  };
  assert.match((await agrees(visit, art, "text")).made["art/art.c"] ?? "", /"1\.1"/);
});

artTest("Tiled's examples", async (visit) => {
  const examples = readFolder("/usr/share/doc/tiled/examples");
  for (const start of [/desert/, /outside|outdoor/, /^sewers|^sewer_t/, /^rpg/, /^sticker.*map/]) {
    const art: Folder = {};
    for (const [path, bytes] of Object.entries(examples).filter(([path]) => start.test(path))) {
      art[path.replace(/\.gz$/, "")] = path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
    }
    await agrees(visit, art, String(start));
  }
});

artTest("bad files get the desktop's errors", async (visit) => {
  const good = noisyPng(RGBA, 9, 9);
  const flipped = Buffer.from(good);
  flipped.writeUInt8(good.readUInt8(100) ^ 1, 100);
  const twice = Buffer.concat([CELLS, CELLS]);
  const same: [Folder, RegExp][] = [
    [{ "a.png": "GIF89a" }, /is not a PNG/],
    [{ "a.png": "" }, /is not a PNG/],
    [{ "a.png": good.subarray(0, 20) }, /is damaged/],
    [{ "a.png": good.subarray(0, 100) }, /ends too soon/],
    [{ "a.png": flipped }, /checksum is wrong/],
    [{ "a.png": header(RGBA, 60000, 60000) }, /is 60000x60000/],
    [{ "a_4x4.png": good }, /does not divide/],
    [{ "a.png": good, "a.mono.png": noisyPng(RGBA, 2, 2) }, /must be 9x9/],
    [{ "a.png": good, "more/a.png": good }, /the same name/],
    [{ "palette.hex": "000000\nred\n" }, /line 2/],
    [{ "a.tmx": "hello" }, /not a file of Tiled's/],
    [{ "a.tmx": tmx(CSV, "../gone.tsx") }, /add gone.tsx/],
    [{ "a.tmx": tmx("<group>".repeat(70) + "</group>".repeat(70)) }, /too deeply/],
    [{ "a.tmj": "[".repeat(70) + "]".repeat(70) }, /too deeply/],
    [{ "a.tmj": `\n${tmj({}).replace('"height"', "height")}` }, /at line 5: that is not JSON/],
    [{ "a.tmj": tmj({ data: [1, 0, 2, 1.5] }) }, /is damaged/],
    [{ "a.tmj": tmj({ data: [1, 0, 2, "3"] }) }, /is damaged/],
    [{ "a.tmx": tmx("<layer><data encoding='base64'>!</data></layer>") }, /is damaged/],
    [{ "a.tmx": tmx(packedLayer("zlib", deflateSync(twice))) }, /is damaged/],
    [{ "a.tmx": tmx(packedLayer("gzip", gzipSync(CELLS.subarray(4)))) }, /is damaged/],
    [{ "a.tmx": tmx(packedLayer("zstd", CELLS)) }, /is damaged/],
  ];
  for (const [files, words] of same) {
    const outcome = await onPage(visit, { ...TILES, ...files });
    assert.match(outcome.problem, words);
    assert.deepEqual(outcome, onDesktop({ ...TILES, ...files }));
  }
  // What follows the colon comes from each one's own decoder.
  const alike: [Folder, RegExp][] = [
    [
      { "a.png": Buffer.concat([header(RGBA, 9, 99), good.subarray(33)]) },
      /^art\/a.png is damaged: /,
    ],
    [{ "a.tmx": `\n${tmx("\n<layer></data>\n")}` }, /^art\/a.tmx is damaged at line 4: /],
  ];
  for (const [files, words] of alike) {
    assert.match((await onPage(visit, files)).problem, words);
    assert.match(onDesktop(files).problem, words);
  }
});
