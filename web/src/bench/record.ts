// Saving the run as a recording or a GIF, and showing how a replay goes.
import { part, perform, plural, say, setText } from "../base/dom";
import { download } from "../base/files";
import type { Arcade } from "../virtual/arcade";
import { Run, TICK_HZ } from "../virtual/run";
import { film } from "./gif";
import { goToBench } from "./place";

/** Of the result, after the last play. */
const GIF_TAIL_TICKS = 2 * TICK_HZ;
/** With no play at all, a GIF is of the title, well before that goes blank. */
const GIF_TITLE_TICKS = 15 * TICK_HZ;

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_HZ);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function describeEnd(run: Run): string {
  const { score, ticks, hash } = run.stats;
  return `a score of ${score.toLocaleString("en")} (${plural(ticks, "tick")}, hash ${hash})`;
}

function describeReplay(replay: Run): string {
  if (!replay.isOver) {
    return `Replay ${clock(replay.stats.ticks)}${replay.length ? ` of ${clock(replay.length)}` : ""}`;
  }
  const doubt = replay.machine.text("check_replay");
  return `Replay ended with ${describeEnd(replay)}${doubt && `, but ${doubt}`}`;
}

function saveRecording(run: Run): string {
  const name = `${run.stats.game}.rec`;
  download(name, run.recording());
  return `Saved ${name}, which ends with ${describeEnd(run)}.`;
}

async function saveGif(arcade: Arcade, message: HTMLElement): Promise<string> {
  const { stats, playedUntil } = arcade.shown;
  const name = `${stats.game}.gif`;
  const replay = Run.replay(arcade.catalog, arcade.shown.recording());
  const last = Math.min(stats.ticks, playedUntil ? playedUntil + GIF_TAIL_TICKS : GIF_TITLE_TICKS);
  arcade.pause();
  const gif = await film(replay, last, (share) => {
    say(message, `Making the GIF: ${10 * Math.floor(10 * share)}%`);
  });
  download(name, gif);
  return `Saved ${name}.`;
}

export function openRecord(arcade: Arcade): void {
  const message = part("record-message");

  part("save-recording").addEventListener("click", () => {
    perform(message, () => saveRecording(arcade.shown));
  });

  let filming = false;
  part("save-gif").addEventListener("click", () => {
    if (filming) return;
    filming = true;
    perform(message, () => saveGif(arcade, message).finally(() => (filming = false)));
  });

  part("skip-replay").addEventListener("click", () => (arcade.skipping = true));
  part("end-replay").addEventListener("click", () => {
    arcade.endReplay();
    goToBench();
  });
  arcade.addEventListener("frame", () => {
    const { replay } = arcade;
    part("replay").hidden = !replay;
    part("switches").hidden = Boolean(replay);
    if (!replay) return;
    part("skip-replay").hidden = replay.isOver || replay.length === 0;
    setText(part("replay-progress"), describeReplay(replay));
  });
}
