import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { pageTest } from "./browser";
import { cart, levelSet, ROOT } from "./desktop";

const MARKUP = "<img src=x onerror=f()>";

pageTest("a dropped set is shown, and any of its levels can be played", async (visit) => {
  await visit.drop({ mine: levelSet("One", "Two", "Three") });
  await visit.sees("#level-set-name", "mine: 3 levels");
  assert.equal(await visit.page.locator("#level-sheet canvas").count(), 3);
  await visit.button("2 Two").click();
  await visit.wait(1);
  await visit.holdKey("ArrowLeft", 1);
  const { game, level, state } = await visit.replayOnDesktop();
  assert.deepEqual({ game, level, state }, { game: "arcade", level: 2, state: "play" });
});

pageTest("a set is the same however an editor saved it", async (visit) => {
  const windows = `\ufeff${levelSet("One", "Two").replaceAll("\n", "\r\n")}`;
  await visit.tab("Levels");
  for (const encoding of ["utf8", "utf16le"] as const) {
    await visit.upload("Open a level set", encoding, Buffer.from(windows, encoding));
    await visit.sees("#level-set-name", `${encoding}: 2 levels`);
    assert.deepEqual(await visit.page.locator("#level-sheet span").allTextContents(), [
      "1 One",
      "2 Two",
    ]);
  }
});

pageTest("a long set is shown a part at a time", async (visit) => {
  await visit.drop({ long: levelSet(...Array.from({ length: 130 }, (_, i) => `Stage ${i + 1}`)) });
  await visit.button("Show more levels").click();
  await visit.button("130 Stage 130").waitFor();
  assert.equal(await visit.button("Show more levels").count(), 0);
});

pageTest("markup in a title, a file's name, a cart or a recording stays text", async (visit) => {
  await visit.drop({ "<i>set": levelSet(MARKUP) });
  await visit.sees("#level-sheet", `1 ${MARKUP}`);
  await visit.button("Put it on the virtual board").click();
  await visit.sees("#games", "<i>set");
  await visit.drop({ "<i>run": "panel <i>x</i>\n10 +a\n" });
  await visit.sees("#file-message", "<i>run: '<i>x</i>' is not a panel");
  const marked = cart("rogue");
  marked.write("<i>x", marked.indexOf("ROGUE"));
  await visit.drop({ "rogue.wee": marked });
  await visit.sees("#stored", "<i>xE");
  assert.equal(await visit.page.locator("main img, main i:not(.swatch)").count(), 0);
});

pageTest(
  "a file is known by its content on any tab, and a bad one loses no work",
  async (visit) => {
    await visit.drop({ good: levelSet("Kept") });
    await visit.sees("#level-set-name", "good");
    await visit.score("breakout");
    const before = await visit.replayOnDesktop();
    await visit.tab("Levels");
    const files: [string | Buffer, RegExp][] = [
      ["", /bad: the file is empty/],
      [
        readFileSync(join(ROOT, "tests/desktop/fixtures/0.1.0/tft.save")),
        /bad: this is not a cart/,
      ],
      ["60 +left\n70 +hop\n", /line 2: 'hop' is not a button/],
      ["milk\neggs\n", /bad: this is not a cart, a level set or a recording/],
      [
        Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF\0", "latin1"),
        /bad: this is a picture, not.*Make tab/,
      ],
      ["game pong\n60 +a\n", /'pong' is not a game/],
      [levelSet("Bad").replace("dddd", "dd~d"), /bad: line 8, column 3/],
      [levelSet("Many").repeat(2000), /too large; the limit is 1 MB/],
      [cart("rogue").subarray(0, 5000), /bad: the cart is damaged: it is cut short/],
    ];
    for (const [bad, message] of files) {
      await visit.drop({ bad });
      await visit.sees("#file-message.problem", message);
    }
    await visit.sees("#level-sheet", "1 Kept");

    const typed = "\ufeffGame Flappy\r\n\r\n  60 +A\r\n70 -a\r\n";
    await visit.drop({ typed, second: typed, other: levelSet("Other") });
    await visit.sees("#file-message", "second: left out, as one recording is shown at a time");
    await visit.sees("#level-set-name", "other");
    await visit.wait(1);
    await visit.sees("#state", "flappy · play");
    await visit.button("Back to my game").click();
    assert.deepEqual(await visit.replayOnDesktop(), before);
  },
);

pageTest("a dropped cart plays, outlasts a reload, and can be removed", async (visit) => {
  await visit.drop({ "anything.bin": cart("plain_c") });
  await visit.sees("#file-message", "Sent plain_c to the virtual board");
  await visit.wait(1);
  await visit.holdKey("Space", 1);
  const { game, state, score } = await visit.replayOnDesktop();
  assert.deepEqual([game, state, score > 0], ["plain_c", "play", true]);
  await visit.open();
  await visit.sees("#games [aria-pressed=true]", "plain_c");
  await visit.tab("Set up");
  await visit.button("Remove plain_c").click();
  await visit.sees("#stored-message", "Removed plain_c");
  assert.equal(await visit.page.locator("#stored li, #games [value=plain_c]").count(), 0);
});

pageTest("a cart that is sent again with a new icon shows it", async (visit) => {
  const adder = Buffer.from(
    cart("snake").toString("latin1").replaceAll("snake", "adder"),
    "latin1",
  );
  const send = async () => {
    await visit.drop({ adder });
    await visit.sees("#file-message", "Sent");
    return visit.page
      .locator("#games [value=adder] canvas")
      .evaluate((icon: HTMLCanvasElement) => icon.toDataURL());
  };
  const before = await send();
  const firstRow = adder.indexOf("333333233333333332333333", 0, "hex");
  assert.ok(firstRow > 0);
  adder.fill(0x88, firstRow, firstRow + 12);
  assert.notEqual(await send(), before);
});

pageTest("a sent set stays in the launcher and on Levels, whatever else is done", async (visit) => {
  await visit.drop({ Castle: levelSet("Moat", "Keep") });
  await visit.button("Put it on the virtual board").click();
  await visit.sees("#levels-message", "Sent Castle, with 2 levels");
  await visit.drop({ Other: levelSet("Else") });
  await visit.button("1 Else").click();
  assert.equal(await visit.page.locator("#levels-message").textContent(), "");
  await visit.wait(1);
  for (const key of ["KeyP", "ArrowDown", "Space"]) {
    await visit.holdKey(key, 0.1);
    await visit.wait(0.3);
  }
  await visit.sees("#state", "launcher");
  assert.doesNotMatch((await visit.replayOnDesktop()).recording, /^levels /m);

  for (const [entry = "", panel = ""] of [
    ["arcade", "st7735-red"],
    ["levels", "ili9341"],
  ]) {
    await visit.chooseGame(entry);
    await visit.set({ panel });
    await visit.wait(0.1);
    await visit.page
      .locator(`#games [value=${entry}][aria-pressed=true]`)
      .waitFor({ state: "attached" });
  }
  await visit.open();
  await visit.sees("#games [aria-pressed=true]", "Castle");
  await visit.sees("#level-set-name", "Castle: 2 levels");
});

pageTest(
  "two tabs keep and know each other's scores, also across a reload in mid-game",
  async (visit) => {
    const other = await visit.openAnother();
    const arcade = await other.score("arcade");
    await other.tab("Wire");
    await visit.sees("#games [value=arcade]", `best ${arcade}`);
    await visit.wait(1);
    assert.equal((await visit.replayOnDesktop()).best, arcade);
    const breakout = await visit.score("breakout");
    await visit.open();
    for (const each of [visit, other])
      await each.sees("#games", `BREAKOUTbest ${breakout}ARCADEbest ${arcade}`);
  },
);

pageTest(
  "the board that the first release's page remembered is taken over",
  async (visit) => {
    await visit.page.goto(`${visit.address}licenses.txt`);
    await visit.page.evaluate(() => {
      localStorage.setItem(
        "weecade.choices",
        "game=soccer&wiring=oled&panel=sh1106&rotation=180&settings=a+27",
      );
    });
    for (let visits = 0; visits < 2; visits++) {
      await visit.open();
      await visit.sees("#state", "soccer");
      await visit.sees("#link-state", "sh1106");
      assert.equal(await visit.field("a").inputValue(), "27");
      assert.equal(await visit.field("rotation").inputValue(), "180");
    }
  },
  { unopened: true },
);

pageTest("a save that cannot be read is set aside, and play goes on", async (visit) => {
  await visit.page.goto(`${visit.address}licenses.txt`);
  await visit.page.evaluate(() => {
    localStorage.setItem("weecade.save", "not a save");
    localStorage.setItem("weecade.choices", "game=gone&panel=gone");
  });
  await visit.open();
  await visit.sees("#notice", "set aside");
  await visit.score("breakout");
  assert.equal(
    await visit.page.evaluate(() => localStorage.getItem("weecade.save.unreadable")),
    "not a save",
  );
});

pageTest("such a save is kept even if there is no room for two copies", async (visit) => {
  const length = 3_000_000;
  await visit.page.goto(`${visit.address}licenses.txt`);
  await visit.page.evaluate((count) => {
    localStorage.setItem("weecade.save", "x".repeat(count));
  }, length);
  await visit.open();
  await visit.sees("#notice", "set aside");
  assert.equal(
    await visit.page.evaluate(() => localStorage.getItem("weecade.save.unreadable")?.length),
    length,
  );
});

pageTest("with storage full, the page says so and keeps scores for the visit", async (visit) => {
  await visit.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const best = await visit.score("breakout");
  await visit.chooseGame("flappy");
  await visit.sees("#notice", "full or blocked");
  await visit.sees("#games", `BREAKOUTbest ${best}`);
});
