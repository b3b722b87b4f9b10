import assert from "node:assert/strict";

import { pageTest, Visit } from "./browser";
import { levelSet } from "./desktop";

const MARKUP = "<img src=x onerror=f()>";

async function drop(visit: Visit, name: string, text: string): Promise<void> {
  const dataTransfer = await visit.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await visit.page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Plays until there is a score, and leaves the game going. Returns the best score. */
async function score(visit: Visit, game: string): Promise<number> {
  await visit.chooseGame(game);
  await visit.holdKey("Space", 0.1);
  const noScore = visit.page.locator("#games [aria-pressed=true]", { hasText: "best 0" });
  for (let tries = 0; tries < 30 && (await noScore.isVisible()); tries++) await visit.wait(0.3, 10);
  const { best, state } = await visit.replayOnDesktop();
  assert.equal(state, "play");
  assert.ok(best > 0);
  return best;
}

pageTest("a dropped set is shown, and any of its levels can be played", async (visit) => {
  await drop(visit, "mine", levelSet("One", "Two", "Three"));
  await visit.sees("#level-set-name", "mine: 3 levels");
  assert.equal(await visit.page.locator("#level-sheet canvas").count(), 3);
  await visit.startBoard(() => visit.button("2 Two").click());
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
  await drop(visit, "long", levelSet(...Array.from({ length: 130 }, (_, i) => `Stage ${i + 1}`)));
  await visit.button("Show more levels").click();
  await visit.button("130 Stage 130").waitFor();
  assert.equal(await visit.button("Show more levels").count(), 0);
});

pageTest("markup in a title, a file's name or a recording stays text", async (visit) => {
  await drop(visit, "<i>set", levelSet(MARKUP));
  await visit.sees("#level-sheet", `1 ${MARKUP}`);
  await visit.sees("#level-set-name", "<i>set");
  await visit.button("Put it on a board").click();
  await visit.button("Send <i>set").click();
  await visit.sees("#status", "<i>set");
  await drop(visit, "<i>run", "panel <i>x</i>\n10 +a\n");
  await visit.sees("#record-message", "<i>run: '<i>x</i>' is not a panel");
  assert.equal(await visit.page.locator("main img, main i:not(.swatch)").count(), 0);
});

pageTest("a malformed or oversized file gets a message, and loses no work", async (visit) => {
  await drop(visit, "good", levelSet("Kept"));
  await visit.sees("#level-set-name", "good");
  await visit.tab("Play");
  await score(visit, "breakout");
  const before = await visit.replayOnDesktop();

  const recordings: [string, RegExp][] = [
    ["", /the file is empty/],
    ["# nothing\n", /it holds no presses/],
    ["60 +left\n70 +jump\n", /line 2: 'jump' is not a button/],
    ["game pong\n60 +a\n", /'pong' is not a game/],
    ["board oled\n60 +left\n", /line 2: board oled has no button 'left'/],
    ["\x89PNG\r\n\x1a\n\0\0", /line 1/],
    ["60 +left\n".repeat(2_000_000), /too large; the limit is 16 MB/],
  ];
  for (const [text, message] of recordings) {
    await visit.upload("Open a recording", "bad.rec", text);
    await visit.sees("#record-message.problem", message);
  }
  await visit.tab("Levels");
  const sets: [string, RegExp][] = [
    [levelSet("Bad").replace("dddd", "dd~d"), /bad: line 8, column 3/],
    [levelSet("Cut").slice(0, 100), /bad: line \d+/],
    [levelSet("Many").repeat(2000), /too large; the limit is 1 MB/],
  ];
  for (const [text, message] of sets) {
    await visit.upload("Open a level set", "bad", text);
    await visit.sees("#levels-message.problem", message);
  }
  await visit.sees("#level-sheet", "1 Kept");
  assert.deepEqual(await visit.replayOnDesktop(), before);
});

pageTest("a game waits, untouched, while a replay is shown", async (visit) => {
  await score(visit, "breakout");
  const before = await visit.replayOnDesktop();
  await visit.startBoard(() =>
    drop(visit, "typed.txt", "\ufeffGame Flappy\r\n\r\n  60 +A\r\n70 -a\r\n"),
  );
  await visit.sees("#state", "flappy · play");
  await visit.button("Back to my game").click();
  assert.deepEqual(await visit.replayOnDesktop(), before);
});

pageTest("a best score and the chosen panel survive a reload in mid-game", async (visit) => {
  await visit.startBoard(() => visit.page.locator("#play-panel").selectOption("st7735-green"));
  const best = await score(visit, "arcade");
  await visit.open();
  await visit.wait(1);
  await visit.sees("#games [aria-pressed=true]", `ARCADEbest ${best}`);
  const run = await visit.replayOnDesktop();
  assert.deepEqual([run.game, run.panel, run.best], ["arcade", "st7735-green", best]);
});

pageTest("two tabs keep each other's scores", async (visit) => {
  const other = new Visit(await visit.page.context().newPage(), visit.address);
  await other.open();
  const bests = [await score(other, "arcade"), await score(visit, "breakout")];
  await other.open();
  await visit.open();
  await visit.sees("#games", `BREAKOUTbest ${bests[1] ?? ""}ARCADEbest ${bests[0] ?? ""}`);
});

pageTest("a save that cannot be read is set aside, and play goes on", async (visit) => {
  await visit.page.goto(`${visit.address}licenses.txt`);
  await visit.page.evaluate(() => {
    localStorage.setItem("weecade.save", "not a save");
    localStorage.setItem("weecade.choices", "game=gone&panel=gone");
  });
  await visit.open();
  await visit.sees("#notice", "set aside");
  await score(visit, "breakout");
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
  const best = await score(visit, "breakout");
  await visit.chooseGame("flappy");
  await visit.sees("#notice", "full or blocked");
  await visit.sees("#games", `BREAKOUTbest ${best}`);
});
