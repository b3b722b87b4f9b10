import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";

import { pageTest, PHONE, type Visit } from "./browser";
import { runOnDesktop, scratchPath } from "./desktop";

const GAMES = {
  breakout: ["left", "right"],
  arcade: ["left", "right"],
  flappy: ["a"],
  soccer: ["a"],
};
const KEYS: Record<string, string> = { left: "ArrowLeft", right: "ArrowRight", a: "Space" };

async function touch(visit: Visit, selector: string, seconds: number): Promise<void> {
  const box = (await visit.page.locator(selector).boundingBox()) ?? assert.fail(selector);
  const screen = await visit.page.context().newCDPSession(visit.page);
  const touchPoints = [{ x: box.x + box.width / 3, y: box.y + box.height / 2 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await visit.wait(seconds);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function playAndCompare(
  visit: Visit,
  game: string,
  buttons: string[],
  press: (button: string) => Promise<void>,
): Promise<void> {
  await visit.chooseGame(game);
  for (const button of [...buttons, ...buttons, ...buttons]) {
    await press(button);
    await visit.wait(0.3);
  }
  const { recording, hash, ...run } = await visit.replayOnDesktop();
  assert.equal(run.game, game);
  assert.notEqual(run.state, "title");
  for (const button of buttons) assert.equal(recording.split(` +${button}\n`).length - 1, 3);

  const untouched = scratchPath("untouched.rec");
  await writeFile(untouched, recording.replace(/^\d.*\n/gm, ""));
  assert.notEqual(runOnDesktop("--input", untouched).hash, hash);
}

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

for (const [game, buttons] of Object.entries(GAMES)) {
  pageTest(`${game} is played by key, and replays on the desktop to the same hash`, (visit) =>
    playAndCompare(visit, game, buttons, (button) => visit.holdKey(KEYS[button] ?? "", 0.2)),
  );

  pageTest(
    `${game} is played by touch, and replays on the desktop to the same hash`,
    (visit) =>
      playAndCompare(visit, game, buttons, (button) => touch(visit, `#press-${button}`, 0.2)),
    { device: PHONE },
  );

  pageTest(
    `a recording of ${game} from the desktop ends with the desktop's hash`,
    async (visit) => {
      const path = scratchPath("autopilot.rec");
      const { hash } = runOnDesktop(
        game,
        "--autoplay",
        "--seed",
        "7",
        "--ticks",
        "3000",
        "--record",
        path,
      );
      const recording = await readFile(path);
      await visit.startBoard(() => visit.upload("Open a recording", "run.rec", recording));
      await visit.holdKey("ArrowLeft", 2);
      await visit.button("Skip to the end").click();
      await visit.wait(2);
      await visit.sees("#replay-progress", `3,000 ticks, with hash ${hash}`);
    },
  );
}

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
    await visit.wait(3, hz);
    const before = ticks;
    ({ ticks } = await visit.replayOnDesktop());
    assert.ok(Math.abs(ticks - before - 360) <= 1, `${ticks - before} ticks in 3 s at ${hz} Hz`);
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
  await visit.sees("#paused", "Paused");
  assert.equal((await visit.replayOnDesktop()).ticks, ticks);
  await visit.holdKey("ArrowRight", 0.5);
  assert.ok((await visit.replayOnDesktop()).ticks > ticks);
});

pageTest("every panel shows the game, within its module and in its own shape", async (visit) => {
  const select = visit.page.locator("#play-panel");
  const choices = (await select.locator("option").allTextContents()).slice(1);
  assert.ok(choices.length >= 14);
  for (const label of choices) {
    await visit.startBoard(() => select.selectOption({ label }));
    await visit.page.getByRole("img", { name: label.replace(/.*?: /, "") }).waitFor();
    assert.ok((await lookAtGlass(visit)).lit > 100, label);
    const [, width, height] = /(\d+)x(\d+)/.exec(label) ?? [];
    const glass = (await visit.page.locator("#glass").boundingBox()) ?? assert.fail();
    const module = (await visit.page.locator("#module").boundingBox()) ?? assert.fail();
    assert.ok(Math.abs(glass.width / glass.height - Number(width) / Number(height)) < 0.02, label);
    assert.ok(glass.x > module.x && glass.y + glass.height < module.y + module.height, label);
  }
});

pageTest("a switch shows the pixels that were sent, and how busy the bus is", async (visit) => {
  await visit.chooseGame("soccer");
  assert.equal((await lookAtGlass(visit)).tinted, 0);
  await visit.page.getByLabel("Show pixels sent").check();
  await visit.wait(5);
  assert.ok((await lookAtGlass(visit)).tinted > 0);
  await visit.sees("#bus", /bus \d+\.\d% busy · [1-9]\d* bytes a frame · 1\d\d fps/);
});

pageTest("the buzzer is heard, unless sound is off", async (visit) => {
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
  await visit.page.getByLabel("Sound", { exact: true }).first().uncheck();
  assert.equal(await flap(), pieces);
});

pageTest("the GIF is the run, at twice the panel's size", async (visit) => {
  await visit.chooseGame("soccer");
  await visit.wait(3);
  const bytes = [...(await readFile(await visit.download("Save a GIF")))];
  const film = await visit.page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(data) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const context = new OffscreenCanvas(256, 128).getContext("2d");
    context?.drawImage(image, 0, 0);
    const lit =
      context?.getImageData(0, 0, 256, 128).data.filter((red, i) => i % 4 === 0 && red).length ?? 0;
    return { size: [image.displayWidth, image.displayHeight], seconds: image.timestamp / 1e6, lit };
  }, bytes);
  assert.deepEqual(film.size, [256, 128]);
  const glassWidth = await visit.page.locator("#glass").getAttribute("width");
  const lit = (await lookAtGlass(visit)).lit * (256 / Number(glassWidth)) ** 2;
  assert.ok(Math.abs(film.lit / lit - 1) < 0.1, `${film.lit} lit pixels, and the glass has ${lit}`);
  assert.ok(film.seconds > 3 && film.seconds < 4, `${film.seconds} s`);
});

pageTest(
  "the browser's own frame clock drives the game",
  async (visit) => {
    await visit.page.getByLabel("Show pixels sent").check();
    await visit.sees("#bus", /1\d\d fps/);
    await visit.page.keyboard.press("ArrowLeft");
    await visit.sees("#state", /breakout · (play|over)/);
  },
  { realClock: true },
);
