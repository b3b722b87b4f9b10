// The breadboard at the top of the page: it shows the arcade, and drives it from the frame clock.
import type { Arcade } from "../virtual/arcade";
import type { Stats } from "../virtual/board";
import { Controls, focusBench } from "./controls";
import { find, part, reasonOf, say, setText } from "../base/dom";
import { GameLog } from "./game-log";
import { Screen } from "./screen";
import { Speaker } from "./speaker";

const METER_PERIOD_US = 500_000;

/** Hands the keys to the game, and on a phone brings it into view. */
export function goToBench(): void {
  focusBench();
  part("bench").scrollIntoView({ block: "nearest" });
}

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

export function openBench(arcade: Arcade): void {
  const screen = new Screen();
  const log = new GameLog();
  const speaker = new Speaker();
  const controls = new Controls(arcade.catalog.keys, (buttons) => {
    arcade.hold(buttons);
  });
  let metered = arcade.shown.stats;

  const mount = () => {
    screen.mount(arcade.shown);
    metered = arcade.shown.stats;
    part("bench").dataset.buttons = arcade.shown.hasTwoButtons ? "two" : "one";
    part("paused").hidden = !arcade.paused;
  };
  mount();
  arcade.addEventListener("change", mount);

  const sound = find("sound", HTMLInputElement);
  const sent = find("show-sent", HTMLInputElement);
  const readSwitches = () => {
    speaker.muted = !sound.checked;
    screen.showsSent = sent.checked;
    part("bus").hidden = !sent.checked;
  };
  readSwitches();
  for (const toggle of [sound, sent]) toggle.addEventListener("change", readSwitches);
  // After a click on these, keys should go on playing, and not work the same control again.
  addEventListener("click", ({ target, detail }) => {
    const nearGame =
      target instanceof Element && target.closest("#play-tab, #play-page button, #bench");
    if (detail > 0 && nearGame) setTimeout(focusBench);
  });

  const show = () => {
    const board = arcade.shown;
    const stats = board.stats;
    screen.draw(board);
    log.show(board);
    speaker.play(new Int16Array(board.machine.bytes("take_sound").buffer));
    setText(part("state"), `${stats.game} · ${stats.state}`);
    if (stats.time_us - metered.time_us >= METER_PERIOD_US) {
      showTraffic(metered, stats);
      metered = stats;
    }
  };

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

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) arcade.pause();
    last = undefined;
  });
  addEventListener("pagehide", () => {
    arcade.pause();
  });
}
