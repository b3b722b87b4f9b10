// Play, dropped files and a build in Firefox. The rest is tested in Chromium alone.
import assert from "node:assert/strict";

import { pageTest } from "./browser";
import { cart, levelSet } from "./desktop";
import { Studio } from "./studio";

process.env.WEECADE_BROWSER = "firefox";

pageTest("Firefox plays, keeps the score, and takes each kind of file", async (visit) => {
  const best = await visit.score("breakout");
  await visit.tab("Wire");
  assert.equal((await visit.askStored("scores")).get("breakout"), String(best));
  await visit.drop({ mine: levelSet("One", "Two"), notes: "milk" });
  await visit.sees("#level-set-name", "mine: 2 levels");
  await visit.sees("#file-message", "notes: this is not a cart");
  await visit.drop({ "plain.wee": cart("plain_c") });
  await visit.sees("#state", "plain_c");
  await visit.drop({ run: "game flappy\n60 +a\n70 -a\n" });
  await visit.sees("#state", "flappy");
  await visit.wait(1);
  await visit.sees("#state", "flappy · play");
});

pageTest(
  "Firefox builds and keeps a game with art in the studio",
  async (visit) => {
    const studio = await Studio.open(visit);
    await studio.newGame("hop-1", "hop");
    await studio.run();
    await studio.press();
    await visit.sees("#state", "hop · play");
    assert.deepEqual(await (await Studio.open(visit)).games(), ["hop"]);
  },
  { unopened: true },
);
