// `make bench-studio`: the seconds from pressing Run until the game is on the virtual board.
import { pageTest } from "./browser";
import { Studio } from "./studio";

const ROUNDS = 5;
const TARGET_SECONDS = 2;

/** A starting point, and the file that is changed before each Run, if not the one that opens. */
const CASES: [start: string, path?: string][] = [
  ["starter"],
  ["hop-1"],
  ["snake"],
  ["arcade"],
  ["burrow"],
  ["snake", "snake.h"],
  ["burrow", "burrow.h"],
];

/** By the page's own clock, as a test's waiting is too coarse. */
async function timeRun(studio: Studio): Promise<number> {
  const milliseconds = await studio.visit.page.evaluate(async () => {
    const start = performance.now();
    document.getElementById("studio-run")?.click();
    do await new Promise(requestAnimationFrame);
    while (!document.getElementById("studio-message")?.textContent);
    return performance.now() - start;
  });
  await studio.says("Running");
  return milliseconds / 1000;
}

pageTest(
  "Run",
  async (visit) => {
    const show = (what: string, seconds: number, verdict = "") => {
      console.log(`${what.padEnd(36)}${seconds.toFixed(2).padStart(6)} s ${verdict}`);
    };
    show("first Run, with the download", await timeRun(await Studio.open(visit)));
    const studio = await Studio.open(visit);
    show("first Run of a later visit, at once", await timeRun(studio));
    for (const [start, path] of CASES) {
      await studio.newGame(start, "timed");
      const whole = await timeRun(studio);
      if (path) await studio.show(path);
      else show(`${start}, all of it, at once`, whole);
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        await studio.typeAtTop(`extern int change${round};\n`);
        times.push(await timeRun(studio));
      }
      const median = times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? 0;
      show(
        `${start}, ${path ?? "one source"} changed`,
        median,
        median < TARGET_SECONDS ? "" : "missed",
      );
    }
  },
  { unopened: true, realClock: true },
);
