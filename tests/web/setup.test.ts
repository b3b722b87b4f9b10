import assert from "node:assert/strict";

import { pageTest, type Visit } from "./browser";
import { levelSet } from "./desktop";
import { SerialBoard } from "./serial";

const LONG_SET = levelSet(...Array.from({ length: 12 }, (_, i) => `Stage ${i}`));

function serialTest(name: string, body: (visit: Visit, board: SerialBoard) => Promise<void>): void {
  pageTest(
    name,
    async (visit) => {
      const board = await SerialBoard.plugInto(visit.page);
      await visit.open();
      await visit.tab("Set up");
      await body(visit, board);
    },
    { unopened: true },
  );
}

async function connect(visit: Visit): Promise<void> {
  await visit.button("Connect a board").click();
  await visit.sees("#link-state", "Connected");
}

async function apply(visit: Visit, message: string | RegExp): Promise<void> {
  await visit.button("Apply").click();
  await visit.sees("#settings-message", message);
}

serialTest("the panel is changed through the port, and stays so", async (visit, board) => {
  await connect(visit);
  await visit.page.locator("#set-panel").selectOption("st7735-green");
  await visit.page.locator("#set-rotation").selectOption("90");
  await apply(visit, "Saved");
  await visit.sees("#status", "panelst7735-greenscreen160x128");
  await visit.sees("#scores", "flappy0");
  await visit.button("Disconnect").click();
  await visit.sees("#status", "panelst7735screen128x160");
  assert.match(await board.askAfterRestart("get\n"), /^panel: st7735-green\nrotation: 90\n/m);
});

serialTest(
  "pins are refused with the board's reason, or taken with its advice",
  async (visit, board) => {
    await connect(visit);
    await visit.page.getByText("Pins", { exact: true }).click();
    await visit.page.locator("[name=left]").fill("7");
    await apply(visit, "GPIO 7 is taken by the flash");
    await visit.page.locator("[name=left]").fill("GPIO 34");
    await apply(visit, /Saved.*GPIO 34 has no pull-up/);
    await visit.page.locator("#set-panel").selectOption("ili9341");
    await apply(visit, "Saved");
    assert.match(
      await board.askAfterRestart("get left\nget panel\n"),
      /left: 34\nok\npanel: ili9341/,
    );
  },
);

serialTest("a level set is sent through the port", async (visit, board) => {
  await connect(visit);
  await visit.upload("Choose a set to send", "Castle", LONG_SET);
  await visit.sees("#send-message", "Sent 12 levels");
  await visit.sees("#status", "levelsCastle");
  await visit.upload("Choose a set to send", "Huge", LONG_SET.repeat(30));
  await visit.sees("#send-message", /Huge was not sent: .* a board holds 196608/);
  assert.match(
    await board.askAfterRestart("play levels\nstatus\n"),
    /game: arcade[^]*levels: Castle/,
  );
});

serialTest(
  "a port that never answers ends in a message, and can be tried again",
  async (visit, board) => {
    board.silent = true;
    await visit.button("Connect a board").click();
    await visit.sees("#link-message.problem", "The board does not answer");
    assert.ok(await visit.button("Apply").isDisabled());
    board.silent = false;
    await connect(visit);
    assert.equal(await visit.page.locator("#link-message").textContent(), "");
    await apply(visit, "Nothing has changed");
  },
);

serialTest(
  "unplugging half way through a set leaves the old one, and it can be sent again",
  async (visit, board) => {
    await connect(visit);
    await visit.upload("Choose a set to send", "Old", levelSet("Old"));
    await visit.sees("#send-message", "Sent 1 level.");
    board.unplugAt = /^levels data 3456 /;
    await visit.upload("Choose a set to send", "New", LONG_SET);
    await visit.sees("#link-message.problem", "The board was unplugged");
    await visit.sees("#send-message.problem", "Not finished");
    assert.match(await board.askAfterRestart("status\n"), /levels: Old/);
    await connect(visit);
    await visit.button("Send New").click();
    await visit.sees("#send-message", "Sent 12 levels");
    assert.match(await board.askAfterRestart("status\n"), /levels: New/);
  },
);

serialTest(
  "a board that falls silent or is unplugged while idle is noticed",
  async (visit, board) => {
    await connect(visit);
    await apply(visit, "Nothing has changed");
    board.silent = true;
    await visit.sees("#link-message.problem", "stopped answering");
    board.silent = false;
    await connect(visit);
    await board.unplug();
    await visit.sees("#link-message.problem", "unplugged");
    await visit.button("Use the virtual board").click();
    await visit.sees("#link-state", "virtual board");
  },
);

pageTest("with no port, the same panel sets up the virtual board", async (visit) => {
  await visit.tab("Set up");
  await visit.sees("#status", "panelst7735");
  await visit.page.locator("#set-panel").selectOption("sh1106");
  await visit.page.getByText("Pins", { exact: true }).click();
  await visit.page.locator("[name=a]").fill("27");
  await visit.tab("Wire");
  await visit.tab("Set up");
  await apply(visit, "Saved");
  await visit.page.getByRole("img", { name: '1.3" OLED' }).waitFor();
  await visit.upload("Choose a set to send", "Castle", LONG_SET);
  await visit.sees("#send-message", "Sent 12 levels");

  await visit.open();
  await visit.wait(1);
  await visit.holdKey("Space", 0.2);
  const { game, panel, state, recording } = await visit.replayOnDesktop();
  assert.deepEqual([game, panel, state], ["arcade", "sh1106", "play"]);
  assert.match(recording, /^game levels\n[^]*^settings a 27\n/m);
});

pageTest(
  "pins that were set do not outlast the choice of another panel under Play",
  async (visit) => {
    await visit.tab("Set up");
    await visit.page.getByText("Pins", { exact: true }).click();
    await visit.page.locator("[name=dc]").fill("17");
    await visit.page.locator("[name=left]").fill("27");
    await apply(visit, "Saved");
    await visit.tab("Play");
    await visit.startBoard(() => visit.page.locator("#play-panel").selectOption(""));
    await visit.chooseGame("breakout");
    await visit.holdKey("ArrowLeft", 0.2);
    assert.equal((await visit.replayOnDesktop()).state, "play");
  },
);

pageTest("a run that the set-up panel talked to still replays to the same hash", async (visit) => {
  await visit.chooseGame("soccer");
  await visit.tab("Set up");
  await visit.sees("#status", "soccer");
  await visit.wait(1);
  assert.match((await visit.replayOnDesktop()).recording, /type status/);
});
