// One board in every tab.
import assert from "node:assert/strict";

import { pageTest, type Visit } from "./browser";

async function pressKeys(visit: Visit, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await visit.holdKey(key, 0.1);
    await visit.wait(0.2);
  }
}

pageTest(
  "Wire shows what was set up, after a reload too, and the game plays on those pins",
  async (visit) => {
    await visit.set({ left: "27", panel: "st7789-240x240", rotation: "90" });
    await visit.open();
    await visit.sees("#diagram", /ST7789.*GPIO 27/s);
    await visit.sees("#pin-rows", "Left buttonone legGPIO 27");
    await visit.wait(1);
    await visit.holdKey("ArrowLeft", 0.2);
    const { state, panel } = await visit.replayOnDesktop();
    assert.deepEqual([state, panel], ["play", "st7789-240x240"]);
  },
);

pageTest("the virtual board has the chip that was chosen", async (visit) => {
  await visit.set({ mosi: "6" }, "taken by the flash");
  await visit.chooseParts("esp32c3", "st7735", "tft");
  assert.equal(await visit.field("mosi").inputValue(), "");
  await visit.set({ mosi: "6" });
  await visit.sees("#diagram", "ESP32-C3");
});

pageTest("no other choice, in this tab or a second, discards a setting", async (visit) => {
  await visit.set({ left: "27", rotation: "180" });
  await visit.chooseParts("esp32", "sh1106", "oled");
  await visit.chooseParts("esp32", "ili9341", "tft");
  await visit.type({ panel: "ssd1306" });
  await visit.set({ panel: "ili9341" }, "Nothing has changed");
  await (await visit.openAnother()).chooseGame("flappy");
  await visit.sees("#state", "flappy");
  const stored = await visit.askStored("get");
  assert.deepEqual(
    ["left", "rotation", "panel"].map((name) => stored.get(name)),
    ["27", "180", "ili9341"],
  );
});

pageTest("applying only Sound leaves a paused game, and ties nothing else", async (visit) => {
  await visit.score("breakout");
  await pressKeys(visit, "KeyP");
  const before = await visit.replayOnDesktop();
  await visit.set({ sound: "off" });
  const after = await visit.replayOnDesktop();
  assert.deepEqual([after.state, after.score], ["paused", before.score]);
  const chosen = [...(await visit.askStored("get"))].filter(
    ([, value]) => !value.endsWith("(auto)"),
  );
  assert.deepEqual(chosen, [["sound", "off"]]);
});

pageTest(
  "the tabs follow the board's own menus, and a reload opens the launcher's choice",
  async (visit) => {
    await visit.chooseGame("breakout");
    await pressKeys(visit, "Space", "KeyP", "ArrowDown", "Space", "ArrowRight", "Space");
    await visit.sees("#games [aria-pressed=true]", "ARCADE");
    await visit.open();
    await visit.wait(3);
    await visit.sees("#state", "arcade");
    await pressKeys(
      visit,
      "Space",
      "KeyP",
      "ArrowDown",
      "Space",
      "ArrowLeft",
      "ArrowLeft",
      "Space",
    );
    await visit.sees("#state", "settings");
    await pressKeys(visit, "Space");
    assert.equal(await visit.field("sound").inputValue(), "off");
  },
);

pageTest(
  "a paused game outlasts a reload, until it is played on or started afresh",
  async (visit) => {
    await visit.button("TTGO T-Display").click();
    const pauseAndReload = async () => {
      await pressKeys(visit, "KeyP");
      await visit.open();
      await visit.wait(1);
    };
    await visit.chooseGame("stack"); // which is lent the buttons that this board lacks
    await pressKeys(visit, "Space");
    await pauseAndReload();
    await visit.sees("#state", "stack · paused");

    await visit.score("breakout");
    await pauseAndReload();
    await visit.sees("#state", "breakout · paused");
    for (const button of ["Save the recording", "Save a GIF"]) {
      await visit.button(button).click();
      await visit.sees("#record-message.problem", "not being recorded");
    }
    await visit.chooseGame("breakout");
    assert.equal((await visit.replayOnDesktop()).state, "title");

    await visit.open();
    await visit.wait(1);
    await pressKeys(visit, "KeyP");
    await visit.wait(1.2);
    await visit.sees("#state", "breakout · play");
    await visit.open();
    assert.equal((await visit.replayOnDesktop()).state, "title");
  },
);

pageTest("a ready-made board has its own pins, and is not drawn as loose parts", async (visit) => {
  await visit.button("Cheap Yellow Display (ESP32").click();
  await visit.sees("#wire-advice", "There is nothing to wire");
  assert.equal(await visit.field("sck").getAttribute("placeholder"), "14");
  assert.equal(await visit.page.locator("#diagram svg").count(), 1);
  await visit.set({ b: "27" });
  assert.deepEqual(await visit.page.locator("#pin-rows tr").allTextContents(), [
    "B buttonone legGPIO 27",
  ]);
  await visit.tab("Board");
  await visit.button("Reverse TFT Feather").click();
  await visit.sees("#status", "chipesp32s3wiringfeather-tft");
});

pageTest("Wire draws every kind of control", async (visit) => {
  await visit.set({
    up: "35:3300",
    down: "35:1650",
    b: "27:high",
    "stick-x": "36",
    "stick-y": "39",
    dial: "34",
    "encoder-a": "32",
    "encoder-b": "33",
    "touch-sck": "14",
    "touch-mosi": "13",
    "touch-miso": "16",
    "touch-cs": "17",
  });
  const rows = await visit.page.locator("#pin-rows tr").allTextContents();
  for (const row of [
    "StickVRyGPIO 39",
    "DialmiddleGPIO 34",
    "EncoderDT, BGPIO 33",
    "TouchT_DOGPIO 16",
    "Ladder: up downOUTGPIO 35",
    "B buttonother leg3V3",
  ]) {
    assert.ok(rows.includes(row), row);
  }
  await visit.sees("#diagram", /Stick.*Dial.*Encoder.*Touch.*Ladder.*B button/s);
});

pageTest("a field that makes no sense is shown and named, and nothing is saved", async (visit) => {
  await visit.set({ left: "27" });
  for (const left of ["1 3", "gpio", "-1"])
    await visit.set({ left }, `Left button: “${left}” is not a pin`);
  await visit.type({ left: "27", "offset-x": "99" });
  await visit.page.getByText("Wrong colours").click();
  await visit.button("Apply").click();
  await visit.sees("#settings-message.problem", /^Offset X/);
  assert.ok(await visit.field("offset-x").isVisible());
  assert.equal((await visit.askStored("get left")).get("left"), "27");
});

pageTest(
  "Set up resets the scores, returns to the defaults, and erases everything",
  async (visit) => {
    await visit.button("TTGO T-Display").click();
    await visit.score("breakout");
    await visit.set({ buzzer: "26", sound: "off", invert: "on", panel: "st7789-170x320" });
    await visit.button("Reset the scores").click();
    await visit.sees("#reset-message", "scores on the virtual board are reset");
    await visit.sees("#games [value=breakout]", "best 0");
    await visit.button("Return to the defaults").click();
    await visit.sees("#reset-message", "the defaults for its wiring and screen");
    const chosen = [...(await visit.askStored("get"))].filter(
      ([, value]) => !value.endsWith("(auto)"),
    );
    assert.deepEqual(chosen, [
      ["wiring", "t-display"],
      ["panel", "st7789-170x320"],
    ]);
    await visit.button("Erase everything").click();
    await visit.sees("#status", "wiringtft");
  },
);

pageTest("a game is lent the buttons that the chosen board lacks", async (visit) => {
  await visit.button("TTGO T-Display").click();
  for (const game of ["stack", "burrow"]) {
    await visit.chooseGame(game);
    await pressKeys(visit, "Space");
    assert.equal((await visit.replayOnDesktop()).state, "play");
  }
});
