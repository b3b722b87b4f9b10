// Saving the run as a recording or a GIF, and replaying a recording.
import type { Arcade } from "../virtual/arcade";
import { goToBench } from "./bench";
import { Board, TICK_HZ } from "../virtual/board";
import { find, part, perform, plural, say, setText } from "../base/dom";
import { download, onFileChosen, openFile } from "../base/files";
import { film } from "./gif";
import { openTab } from "../base/tabs";

const MEGABYTES_MAX = 16;

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICK_HZ);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function describeReplay(replay: Board): string {
  const { ticks, hash } = replay.stats;
  if (replay.isOver) return `Replay ended after ${plural(ticks, "tick")}, with hash ${hash}`;
  return `Replay ${clock(ticks)}${replay.length ? ` of ${clock(replay.length)}` : ""}`;
}

export function replayFile(arcade: Arcade, file: File): void {
  openTab("play");
  perform(part("record-message"), async () => {
    await openFile(file, MEGABYTES_MAX, (bytes) => arcade.startReplay(bytes));
    goToBench();
    return "";
  });
}

export function openRecord(arcade: Arcade): void {
  const message = part("record-message");

  part("save-recording").addEventListener("click", () => {
    const { game, ticks, hash } = arcade.shown.stats;
    download(`${game}.rec`, arcade.shown.machine.bytes("recording"));
    say(message, `Saved ${game}.rec: ${plural(ticks, "tick")}, ending with hash ${hash}.`);
  });

  const saveGif = find("save-gif", HTMLButtonElement);
  let filming = false;
  saveGif.addEventListener("click", () => {
    if (filming) return;
    filming = true;
    const name = `${arcade.shown.stats.game}.gif`;
    const recording = arcade.shown.machine.bytes("recording");
    arcade.pause();
    perform(message, async () => {
      try {
        const gif = await film(await Board.replay(arcade.catalog, recording), (share) => {
          say(message, `Making the GIF: ${10 * Math.floor(10 * share)}%`);
        });
        download(name, gif);
        return `Saved ${name}.`;
      } finally {
        filming = false;
      }
    });
  });

  onFileChosen(part("open-recording"), (file) => {
    replayFile(arcade, file);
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
