// Under the editor: what the build is doing, what it found wrong, and the running game's log.
import { find, make, part, say, setText } from "../../base/dom";
import type { Arcade } from "../../virtual/arcade";
import type { Run } from "../../virtual/run";
import type { Problem } from "../compiler/problems";
import type { Desk } from "./desk";

const PROBLEMS_SHOWN = 100;

/** The share that is done runs from 0 to 1. */
export function showProgress(progress: { doing: string; share: number } | undefined): void {
  part("studio-busy").hidden = !progress;
  setText(part("studio-doing"), progress?.doing ?? "");
  find("studio-progress", HTMLProgressElement).value = progress?.share ?? 0;
}

function row(desk: Desk, { isError, message, place }: Problem): HTMLElement {
  const kind = isError ? "error" : "warning";
  const words = [make("b", {}, kind), ` ${message}`];
  if (!place) return make("li", { className: kind }, ...words);
  const link = make(
    "button",
    { type: "button" },
    make("u", {}, `${place.path}:${place.line}`),
    " ",
    ...words,
  );
  link.addEventListener("click", () => {
    desk.goTo(place);
  });
  return make("li", { className: kind }, link);
}

export function showProblems(desk: Desk, problems: Problem[]): void {
  const errorsFirst = [...problems].sort((a, b) => Number(b.isError) - Number(a.isError));
  part("studio-problems").replaceChildren(
    ...errorsFirst.slice(0, PROBLEMS_SHOWN).map((each) => row(desk, each)),
  );
  desk.mark(problems);
}

/** The log says why. */
export function reportStops(arcade: Arcade): void {
  let reported: Run | undefined;
  arcade.addEventListener("frame", () => {
    const run = arcade.own;
    const [, reason] = /^warning: (\w+ stopped: .*)/.exec(run.log.at(-1) ?? "") ?? [];
    if (!reason || run === reported || run.stats.state !== "stopped") return;
    reported = run;
    say(part("studio-message"), `${reason}.`, true);
  });
}

/** It follows the newest line, unless the reader has scrolled back. */
export function followLog(arcade: Arcade): void {
  const log = part("studio-log");
  arcade.addEventListener("frame", () => {
    if (part("make-page").hidden) return;
    const text = arcade.shown.log.join("\n");
    if (log.textContent === text) return;
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
    log.textContent = text;
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  });
}
