// Setting up a board on a serial port.
import assert from "node:assert/strict";

import { pageTest, type Visit } from "./browser";
import { cart, levelSet } from "./desktop";
import { SerialBoard } from "./serial";

const LONG_SET = levelSet(...Array.from({ length: 12 }, (_, i) => `Stage ${i}`));

function serialTest(
  name: string,
  body: (visit: Visit, board: SerialBoard) => Promise<void>,
  parts?: string[],
): void {
  pageTest(
    name,
    async (visit) => {
      const board = await SerialBoard.plugInto(visit.page, parts);
      await visit.open("#setup");
      await body(visit, board);
    },
    { unopened: true },
  );
}

async function sendSet(visit: Visit, name: string, text: string): Promise<void> {
  await visit.drop({ [name]: text });
  await visit.sees("#level-set-name", name);
  await visit.button("Put it on the connected board").click();
}

serialTest(
  "every tab shows the connected board, and only what was changed is sent",
  async (visit, board) => {
    await visit.set({ left: "27" }, "Saved on the virtual board");
    await board.askAfterRestart("set clock 200000 address 0x3c\n");
    await visit.connect();
    assert.equal(await visit.page.locator("#settings-message").textContent(), "");
    await visit.sees("#diagram", /ESP32-C3.*SSD1306/s);
    await visit.page.getByRole("img", { name: /The game, on .*OLED/ }).waitFor();
    await visit.chooseParts("", "sh1106", "oled");
    await visit.sees("#board-message", "Saved on the connected board");
    await visit.set({ sound: "off" }, "Saved on the connected board");
    assert.deepEqual(
      board.heard.filter((line) => line.startsWith("set")),
      ["set panel sh1106", "set sound off"],
    );
    await visit.button("Disconnect").click();
    await visit.sees("#pin-rows", "Left buttonone legGPIO 27");
    assert.match(
      await board.askAfterRestart("get\n"),
      /wiring: oled .auto.\npanel: sh1106\n[^]*clock: 200000\n[^]*address: 0x3c\n/,
    );
  },
  ["--board", "oled", "--chip", "esp32c3"],
);

serialTest(
  "pins are refused with the board's reason, or taken with its advice",
  async (visit, board) => {
    await visit.connect();
    await visit.set({ left: "7" }, "Left button: GPIO 7 is taken by the flash");
    await visit.set({ left: "GPIO 34" }, /Saved.*GPIO 34 has no pull-up/);
    assert.match(await board.askAfterRestart("get left\n"), /left: 34\n/);
  },
);

serialTest(
  "sets and carts are sent through the port, and a pulled plug loses nothing",
  async (visit, board) => {
    await visit.connect();
    await visit.drop({ "plain.wee": cart("plain_c") });
    await visit.sees("#file-message", "Sent plain_c to the connected board");
    await sendSet(visit, "Old", levelSet("Old"));
    await visit.sees("#levels-message", "Sent Old, with 1 level,");
    await sendSet(visit, "Huge", LONG_SET.repeat(30));
    await visit.sees("#levels-message.problem", /not sent: .*196608/);
    board.unplugAt = /^file data 3200 /;
    await sendSet(visit, "New", LONG_SET);
    await visit.sees("#link-message.problem", "The board was unplugged");
    await visit.sees("#levels-message.problem", "Not finished");
    await visit.connect();
    await visit.sees("#games", /plain_c.*Old/);
    await visit.button("Put it on the connected board").click();
    await visit.sees("#levels-message", "Sent New, with 12 levels");
    assert.match(await board.askAfterRestart("status\n"), /levels: New/);
  },
);

serialTest(
  "a board that is silent or unplugged is noticed, and can be tried again",
  async (visit, board) => {
    board.silent = true;
    await visit.button("Connect a board").click();
    await visit.sees("#link-message.problem", "The board does not answer");
    assert.ok(await visit.button("Apply").isDisabled());
    board.silent = false;
    await visit.connect();
    await visit.set({}, "Nothing has changed");
    board.silent = true;
    await visit.sees("#link-message.problem", "stopped answering");
    board.silent = false;
    await visit.connect();
    await board.unplug();
    await visit.sees("#link-message.problem", "unplugged");
    await visit.button("Use the virtual board").click();
    await visit.sees("#link-state", "Virtual board");
  },
);
