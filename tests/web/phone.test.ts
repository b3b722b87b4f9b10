import assert from "node:assert/strict";
import { cp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { pageTest, PHONE, serve, stopServing, Visit } from "./browser";
import { BUILD, scratchPath } from "./desktop";

interface Point {
  x: number;
  y: number;
}

async function middleOf(visit: Visit, selector: string): Promise<Point> {
  const { x, y, width, height } = await visit.box(selector);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts fingers down at the first places, slides them through the rest, and lifts them. */
async function slide(visit: Visit, ...places: Point[][]): Promise<void> {
  const screen = await visit.page.context().newCDPSession(visit.page);
  for (const [index, touchPoints] of places.entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
    await visit.wait(0.2);
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await visit.wait(0.2);
}

pageTest(
  "play fills a phone of any size either way up, with large buttons that suit the game",
  async (visit) => {
    const offered = { flappy: "a", breakout: "left right a", stack: "left right up down a b" };
    for (const [game, buttons] of Object.entries(offered)) {
      await visit.chooseGame(game);
      for (const [width = 0, height = 0, least = 0] of [
        [320, 460, 240],
        [390, 780, 470],
        [740, 360, 350],
      ]) {
        await visit.page.setViewportSize({ width, height });
        assert.ok((await visit.box("#glass")).height >= least, `${width}x${height}`);
        const ids = await visit.page
          .locator(".tactile:visible")
          .evaluateAll((all) => all.map(({ id }) => id));
        assert.equal(ids.join(" ").replaceAll("press-", ""), buttons);
        for (const id of ids) {
          const box = await visit.box(`#${id}`);
          assert.ok(
            box.width >= 43 &&
              box.x >= 0 &&
              box.x + box.width <= width &&
              box.y + box.height <= height,
            id,
          );
        }
      }
    }
  },
  { device: PHONE },
);

pageTest(
  "thumbs steer by sliding, on or off the glass, and never scroll or zoom",
  async (visit) => {
    await visit.wait(1);
    await slide(
      visit,
      [await middleOf(visit, "#press-left")],
      [await middleOf(visit, "#press-right")],
    );
    const { y } = await middleOf(visit, "#glass");
    await slide(visit, [{ x: 2, y }], [{ x: 180, y: y - 80 }], [{ x: 358, y: y - 160 }]);
    await slide(
      visit,
      [
        { x: 170, y: 560 },
        { x: 190, y: 560 },
      ],
      [
        { x: 20, y: 400 },
        { x: 340, y: 630 },
      ],
    );
    assert.deepEqual(await visit.page.evaluate(() => [scrollY, visualViewport?.scale]), [0, 1]);
    await visit.button("More").click();
    const { recording } = await visit.replayOnDesktop();
    assert.deepEqual(recording.match(/[+-](left|right)/g)?.slice(0, 4), [
      "+left",
      "-left",
      "+right",
      "-right",
    ]);
    const across = [...recording.matchAll(/touch (\d+)/g)].map(([, x]) => Number(x));
    assert.deepEqual([across[0], across.at(-1)], [0, 127]);
  },
  { device: PHONE },
);

pageTest(
  "the tabs fit a phone, and Back returns to the game",
  async (visit) => {
    await visit.button("More").click();
    await visit.page.goBack();
    await visit.button("More").click();
    for (const name of ["Board", "Play", "Wire", "Flash", "Set up", "Make", "Levels"]) {
      await visit.tab(name);
      assert.equal(
        await visit.page.evaluate(() => document.documentElement.scrollWidth),
        320,
        name,
      );
    }
    await visit.button("Back to the game").click();
    assert.ok(await visit.page.locator("#glass").isVisible());
  },
  { device: { ...PHONE, viewport: { width: 320, height: 568 } } },
);

pageTest(
  "it can be installed, picks up a new version, and then plays that offline",
  async ({ page }) => {
    const build = scratchPath("versions");
    await cp(join(BUILD, "site"), join(build, "site"), { recursive: true });
    await symlink(join(BUILD, "web"), join(build, "web"));
    const visit = new Visit(await page.context().newPage(), await serve(build));
    const hasOnly = async (mark: string) => {
      const isKept = async (text: string) => {
        const names = await caches.keys();
        return (
          names.length === 1 &&
          names[0]?.includes(text) &&
          navigator.serviceWorker.controller !== null
        );
      };
      while (!(await visit.page.evaluate(isKept, mark))) await visit.page.waitForTimeout(50);
    };
    await visit.open();
    await hasOnly("");
    const tools = await page.context().newCDPSession(visit.page);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    for (const [file, old] of [
      ["index.html", /A pocket arcade for/],
      ["offline.js", /[0-9a-f]{64}/],
    ] as const) {
      const path = join(build, "site", file);
      await writeFile(path, (await readFile(path, "utf8")).replace(old, "Newer"));
    }
    await visit.open();
    await visit.sees("header", "Newer");
    await hasOnly("Newer");
    await stopServing(build);
    await visit.open();
    await visit.sees("header", "Newer");
    await visit.wait(1);
    await visit.holdKey("Space", 0.2);
    await visit.sees("#state", "play");
  },
  { device: { ...PHONE, serviceWorkers: "allow" }, unopened: true },
);
