// Shows the last few lines that the game gave to wee_log.
import { part, setText } from "../base/dom";
import type { Board } from "../virtual/board";

const MARK = "# game: ";
const LINES_SHOWN = 8;

export class GameLog {
  private board: Board | undefined;
  private lines: string[] = [];
  private partLine = "";

  show(board: Board): void {
    if (board !== this.board) [this.board, this.lines, this.partLine] = [board, [], ""];
    const printed = (this.partLine + board.machine.text("take_printed")).split(/[\r\n]+/);
    this.partLine = printed.pop() ?? "";
    const logged = printed.filter((line) => line.startsWith(MARK));
    this.lines = [...this.lines, ...logged.map((line) => line.slice(MARK.length))].slice(
      -LINES_SHOWN,
    );
    part("game-log").hidden = this.lines.length === 0;
    setText(part("game-log"), this.lines.join("\n"));
  }
}
