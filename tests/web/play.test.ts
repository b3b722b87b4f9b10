import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";

import { pageTest, type Visit } from "./browser";
import { runOnDesktop, scratchPath } from "./desktop";

const KEYS: Record<string, string> = {
  left: "ArrowLeft",
  down: "ArrowDown",
  a: "Space",
  b: "KeyX",
};
const GAMES = { breakout: ["a", "left"], flappy: ["a"], stack: ["a", "down", "b"] };

/** How many of the glass's pixels are bright, and how many have the tint of those just sent. */
function lookAtGlass(visit: Visit): Promise<{ lit: number; tinted: number }> {
  return visit.page.locator("#glass").evaluate((glass: HTMLCanvasElement) => {
    const data = glass.getContext("2d")?.getImageData(0, 0, glass.width, glass.height).data ?? [];
    const counts = { lit: 0, tinted: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [red = 0, green = 0, blue = 0] = data.slice(i, i + 3);
      counts.lit += Number(red + green + blue > 300);
      counts.tinted += Number(red > green + 40 && blue > green + 20);
    }
    return counts;
  });
}

pageTest("games are played by key, and replay on the desktop to the same hash", async (visit) => {
  for (const [game, buttons] of Object.entries(GAMES)) {
    await visit.chooseGame(game);
    for (const button of [...buttons, ...buttons]) {
      await visit.holdKey(KEYS[button] ?? "", 0.2);
      await visit.wait(0.2);
    }
    const { recording, hash, ...run } = await visit.replayOnDesktop();
    assert.deepEqual([run.game, run.state], [game, "play"]);
    for (const button of buttons) assert.equal(recording.split(` +${button}\n`).length - 1, 2);
    const untouched = scratchPath("untouched.rec");
    await writeFile(untouched, recording.replace(/^(\d|result|format).*\n/gm, ""));
    assert.notEqual(runOnDesktop("--input", untouched).hash, hash);
  }
});

pageTest("a recording from the desktop ends with the desktop's score and hash", async (visit) => {
  await visit.tab("Play");
  for (const game of ["arcade", "soccer"]) {
    const path = scratchPath("autopilot.rec");
    const { hash, score } = runOnDesktop(
      game,
      "--autoplay",
      "--seed",
      "7",
      "--ticks",
      "1200",
      "--record",
      path,
    );
    await visit.upload("Open a recording", "run.rec", await readFile(path));
    await visit.sees("#state", game);
    await visit.holdKey("ArrowLeft", 1);
    await visit.button("Skip to the end").click();
    while (await visit.button("Skip to the end").isVisible()) await visit.wait(0.5);
    await visit.sees(
      "#replay-progress",
      new RegExp(`score of ${score.toLocaleString("en")} .1,200 ticks, hash ${hash}.$`),
    );
  }
});

pageTest(
  "a mouse alone plays, pauses and reaches the launcher, and P pauses too",
  async (visit) => {
    const click = async (selector: string, state: string) => {
      await visit.page.locator(selector).click();
      await visit.wait(0.5);
      await visit.sees("#state", state);
    };
    await visit.chooseParts("esp32", "st7735", "tft");
    await visit.chooseGame("breakout");
    await click("#glass", "play");
    await click("#press-menu", "paused");
    await click("#press-left", "paused");
    await click("#press-right", "launcher");
    await visit.chooseGame("breakout");
    await click("#press-a", "play");
    while ((await visit.page.locator("#state").textContent())?.endsWith("play")) {
      await click("#press-a", "breakout");
      await visit.holdKey("ArrowLeft", 1);
    }
    await visit.wait(2);
    await visit.page.locator("#press-a").click({ delay: 0 });
    await visit.wait(0.5);
    await visit.sees("#state", "play");
    await visit.holdKey("KeyP", 0.2);
    await visit.sees("#state", "paused");
  },
);

pageTest(
  "a game waits behind a file dialog or another tab, and gets the keys after a board is chosen",
  async (visit) => {
    await visit.chooseParts("esp32", "st7735-red", "tft");
    await visit.wait(1);
    await visit.holdKey("ArrowLeft", 0.2);
    await visit.sees("#state", "play");
    assert.equal(await visit.page.locator("#board-panel").inputValue(), "st7735-red");
    await visit.tab("Play");
    await visit.page.getByText("Paused. Press").waitFor();
    await visit.holdKey("ArrowRight", 0.1);
    assert.ok(await visit.page.locator("#hint").isHidden());
    await Promise.all([
      visit.page.waitForEvent("filechooser"),
      visit.button("Open a recording").click(),
    ]);
    await visit.page.getByText("Paused. Press").waitFor();
  },
);

pageTest("only the keys that the game is played with are listed", async (visit) => {
  const listed = async (game: string) => {
    await visit.chooseGame(game);
    return (await visit.page.locator("#keys dt").allTextContents()).join(" ");
  };
  assert.equal(await listed("flappy"), "A Pause");
  assert.equal(await listed("stack"), "Left Right A Up Down B Pause");
  await visit.chooseParts("esp32", "ssd1306", "oled");
  assert.equal(await listed("breakout"), "A Pause");
});

pageTest("a gamepad steers by cross and by stick", async (visit) => {
  const hold = async (pressed: number, stick: number) => {
    await visit.page.evaluate(
      (pad) => {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === pad.pressed }));
        navigator.getGamepads = () => [null, { buttons, axes: [pad.stick] } as unknown as Gamepad];
      },
      { pressed, stick },
    );
    await visit.wait(0.5);
  };
  await visit.wait(1);
  await hold(14, 0);
  await hold(-1, 0.1);
  await hold(-1, 0.9);
  const { recording } = await visit.replayOnDesktop();
  assert.deepEqual(recording.match(/[+-](left|right)/g), ["+left", "-left", "+right"]);
});

pageTest("a second has 120 ticks on 60, 120 and 144 Hz screens", async (visit) => {
  await visit.chooseGame("flappy");
  let { ticks } = await visit.replayOnDesktop();
  for (const hz of [60, 120, 144]) {
    await visit.wait(1, hz);
    const before = ticks;
    ({ ticks } = await visit.replayOnDesktop());
    assert.ok(Math.abs(ticks - before - 120) <= 1, `${ticks - before} ticks in 1 s at ${hz} Hz`);
  }
});

pageTest("a hidden page pauses, and the game waits for a press", async (visit) => {
  const setHidden = (hidden: boolean) =>
    visit.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await visit.chooseGame("breakout");
  await visit.holdKey("ArrowLeft", 0.3);
  const { ticks } = await visit.replayOnDesktop();
  await setHidden(true);
  await visit.wait(1);
  await setHidden(false);
  await visit.wait(1);
  await visit.sees("#hint", "Paused");
  assert.equal((await visit.replayOnDesktop()).ticks, ticks);
  await visit.holdKey("ArrowRight", 0.5);
  assert.ok((await visit.replayOnDesktop()).ticks > ticks);
});

pageTest(
  "every kind of panel shows the game, within its module and in its own shape",
  async (visit) => {
    for (const [panel = "", wiring = "", shape] of [
      ["st7735-80x160", "tft", "0.50"],
      ["ili9341", "tft", "0.75"],
      ["ssd1306-128x32", "oled", "4.00"],
    ]) {
      await visit.chooseParts("esp32", panel, wiring);
      await visit.wait(1);
      assert.ok((await lookAtGlass(visit)).lit > 100, panel);
      const [glass, module] = [await visit.box("#glass"), await visit.box("#module")];
      assert.equal((glass.width / glass.height).toFixed(2), shape);
      assert.ok(glass.x > module.x && glass.y + glass.height < module.y + module.height, panel);
    }
  },
);

pageTest("a switch shows the pixels that were sent, and how busy the bus is", async (visit) => {
  await visit.chooseParts("esp32", "ssd1306", "oled");
  await visit.chooseGame("soccer");
  assert.equal((await lookAtGlass(visit)).tinted, 0);
  await visit.page.getByLabel("Show pixels sent").check();
  await visit.wait(2);
  assert.ok((await lookAtGlass(visit)).tinted > 0);
  await visit.sees("#bus", /bus \d+\.\d% busy · [1-9]\d* bytes a frame · 1\d\d fps/);
});

pageTest("the buzzer is heard, unless sound is off, which outlasts a reload", async (visit) => {
  const heard = await visit.page.evaluateHandle(() => {
    const pieces = { count: 0 };
    AudioBufferSourceNode.prototype.start = () => void pieces.count++;
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
    return pieces;
  });
  const flap = async () => {
    await visit.chooseGame("flappy");
    await visit.holdKey("Space", 0.3);
    return (await heard.jsonValue()).count;
  };
  const pieces = await flap();
  assert.ok(pieces > 0);
  await visit.page.locator("#sound").uncheck();
  assert.equal(await flap(), pieces);
  await visit.open();
  assert.equal(await visit.page.locator("#sound").isChecked(), false);
});

pageTest(
  "a board left alone says that it is asleep, and its GIF is still of the last play",
  async (visit) => {
    await visit.chooseParts("esp32", "ssd1306", "oled");
    await visit.chooseGame("flappy");
    await visit.holdKey("Space", 0.1);
    await visit.wait(128);
    await visit.page.getByText("Asleep. Press").waitFor();
    const bytes = [...(await readFile(await visit.download("Save a GIF")))];
    const film = await visit.page.evaluate(async (data) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(data) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const context = new OffscreenCanvas(256, 128).getContext("2d");
      context?.drawImage(image, 0, 0);
      const lit =
        context?.getImageData(0, 0, 256, 128).data.filter((red, i) => i % 4 === 0 && red).length ??
        0;
      return {
        size: [image.displayWidth, image.displayHeight],
        seconds: image.timestamp / 1e6,
        lit,
      };
    }, bytes);
    assert.deepEqual(film.size, [256, 128]);
    assert.ok(film.lit > 200, `${film.lit} lit pixels`);
    assert.ok(film.seconds > 3 && film.seconds < 8, `${film.seconds} s`);
  },
);

pageTest(
  "the browser's own frame clock drives the game",
  async (visit) => {
    await visit.page.getByLabel("Show pixels sent").check();
    await visit.sees("#bus", /\d+ fps/);
    await visit.page.keyboard.press("ArrowLeft");
    await visit.sees("#state", /breakout · (play|over)/);
  },
  { realClock: true },
);
