// The virtual board on the page: it shows the arcade, and drives it from the frame clock.
import { find, part, reasonOf, say, setText } from "../base/dom";
import type { Arcade } from "../virtual/arcade";
import { type Stats, TICK_HZ } from "../virtual/run";
import { Controls } from "./controls";
import { Pad } from "./pad";
import { focusBench, keepKeyboardPlace } from "./place";
import { Screen } from "./screen";
import { Speaker } from "./speaker";

const METER_PERIOD_US = 500_000;
const LOG_LINES = 8;

function showTraffic(from: Stats, to: Stats): void {
  const elapsed = to.time_us - from.time_us;
  const frames = to.frames - from.frames;
  const busy = (to.bus_us - from.bus_us) / elapsed;
  const bytes = Math.round((to.bus_bytes - from.bus_bytes) / Math.max(frames, 1));
  find("bus-meter", HTMLMeterElement).value = busy;
  setText(
    part("bus-figures"),
    `bus ${(100 * busy).toFixed(1)}% busy · ${bytes} bytes a frame · ${Math.round((1e6 * frames) / elapsed)} fps`,
  );
}

function watchSwitches(arcade: Arcade, speaker: Speaker, screen: Screen): void {
  const sound = find("sound", HTMLInputElement);
  const sent = find("show-sent", HTMLInputElement);
  const show = () => {
    speaker.muted = arcade.storage.muted;
    sound.checked = !speaker.muted;
    screen.showsSent = sent.checked;
    part("bus").hidden = !sent.checked;
  };
  show();
  sound.addEventListener("change", () => (arcade.storage.muted = !sound.checked));
  for (const toggle of [sound, sent]) toggle.addEventListener("change", show);
  arcade.storage.onChange(show);
  // After a click on these, keys should go on playing, and not work the same control again.
  addEventListener("click", ({ target, detail }) => {
    const nearGame =
      target instanceof Element && target.closest("#play-tab, #play-page button, #bench");
    if (detail > 0 && nearGame) setTimeout(focusBench);
  });
}

/** A game waits whenever its player has turned to something else. */
function pauseWhenLeft(arcade: Arcade): void {
  for (const leaving of ["blur", "pagehide", "tabchange", "filedialog"]) {
    addEventListener(leaving, () => {
      arcade.pause();
    });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) arcade.pause();
  });
}

export function openBench(arcade: Arcade): void {
  const screen = new Screen();
  const speaker = new Speaker();
  const pad = new Pad(arcade.catalog.buttons);
  const controls = new Controls(arcade, pad);
  watchSwitches(arcade, speaker, screen);
  pauseWhenLeft(arcade);
  keepKeyboardPlace();

  let mounted = {};
  let metered = arcade.shown.stats;
  let litAt = 0;
  const show = () => {
    const run = arcade.shown;
    const { stats } = run;
    if (run !== mounted) {
      screen.mount(run);
      [mounted, metered, litAt] = [run, stats, stats.ticks];
    }
    if (screen.draw(run) || stats.state === "play") litAt = stats.ticks;
    const isAsleep = !arcade.replay && stats.ticks - litAt > TICK_HZ;
    part("hint").hidden = !arcade.paused && !isAsleep;
    setText(part("hint"), `${arcade.paused ? "Paused" : "Asleep"}. Press a button.`);
    pad.offer(run.entry.buttons);
    speaker.play(new Int16Array(run.machine.bytes("take_sound").buffer));
    setText(part("state"), `${stats.game} · ${stats.state}`);
    part("game-log").hidden = run.log.length === 0;
    setText(part("game-log"), run.log.slice(-LOG_LINES).join("\n"));
    if (stats.time_us - metered.time_us >= METER_PERIOD_US) {
      showTraffic(metered, stats);
      metered = stats;
    }
  };
  show();
  arcade.addEventListener("change", show);

  let last: number | undefined;
  const frame = (now: number) => {
    try {
      controls.pollGamepads();
      if (!document.hidden) arcade.advance(now - (last ?? now));
      show();
    } catch (error) {
      say(part("notice"), `The game crashed (${reasonOf(error)}). Reload to start again.`, true);
      return;
    }
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
