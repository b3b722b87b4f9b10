// The studio with its compiler: from the editor to a board, and to each kind of download.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { unzipSync } from "fflate";

import { pageTest, type Visit } from "./browser";
import { runOnDesktop, WEECADE } from "./desktop";
import { SerialBoard } from "./serial";
import { gameSource, Studio, writeFolder } from "./studio";

const compilerRequests = ({ requests }: Visit) =>
  requests.filter((url) => url.includes("/compiler/"));

pageTest(
  "a maker changes the starter, mends an error, and finds the game on a board after a restart",
  async (visit) => {
    const board = await SerialBoard.plugInto(visit.page);
    await visit.open();
    await visit.chooseGame("flappy");
    assert.deepEqual(
      visit.requests.filter((url) => /studio|compiler/.test(url)),
      [],
    );

    const studio = await Studio.open(visit);
    await studio.editor.getByText("wee_add_score").click();
    await visit.page.keyboard.press("End");
    await visit.page.keyboard.type('\nwee_log("<b>hit %d", wee_score());');
    assert.deepEqual(compilerRequests(visit), []);
    await studio.run();
    assert.equal(compilerRequests(visit).length, 5);
    await studio.press();
    await visit.sees("#state", "hello · play");
    await visit.sees("#studio-log", "<b>hit 1");

    await visit.page.keyboard.press("Escape");
    await studio.editor.getByText("wee_tone").click();
    await visit.page.keyboard.press("End");
    await visit.page.keyboard.type(" /* ü */ wee_finnish(WEE_WON);");
    await visit.page.keyboard.press("Control+Enter");
    await studio.says("hello has 1 error");
    await visit.sees(
      "#studio-problems",
      /hello\.c:9 error call to undeclared function 'wee_finnish'; did you mean 'wee_finish'/,
    );
    await visit.sees(".cm-lintRange-error", /^wee_finnish$/);
    // The cursor is at the error.
    for (const key of "ArrowRight ".repeat(6).trim().split(" "))
      await visit.page.keyboard.press(key);
    await visit.page.keyboard.press("Delete");
    await studio.run();
    assert.equal(await visit.page.locator("#studio-problems li, .cm-lintRange").count(), 0);
    await studio.press();
    await visit.sees("#state", "hello · won");

    await visit.connect();
    await visit.button("Send to the board").click();
    await studio.says("Sent hello to the connected board");
    assert.match(await board.askAfterRestart("scores\n"), /^hello: 0$/m);
    assert.match(await board.askAfterRestart("play hello\nstatus\n"), /^game: hello$/m);

    visit.requests.length = 0;
    await (await Studio.open(visit)).run();
    assert.deepEqual(compilerRequests(visit), []);
  },
  { unopened: true },
);

pageTest(
  "several files are built afresh as they change, and each kind of fault is explained",
  async (visit) => {
    const studio = await Studio.open(visit);
    await visit.page
      .context()
      .route("**/llvm.core.wasm.zz", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
    await studio.run("The compiler could not be fetched (a file arrived damaged)");

    await studio.write("int main(void) { return 0; }");
    await studio.run("1 error");
    await visit.sees("#studio-problems", "const wee_game hello_game");
    await studio.write(
      `#include "my size.h"\n${gameSource("hello", 'wee_log("size %d", size());')}`,
    );
    await studio.run("1 error");
    await visit.sees("#studio-problems", /hello\.c:1 error 'my size\.h' file not found/);
    await studio.answer("New file", "my size.h");
    await studio.write("#define SIZE 5\nint size(void);\n");
    await studio.run("1 error");
    await visit.sees("#studio-problems", "hello.c:3 error The game needs 'size'");
    await studio.answer("New file", "parts/size.cpp");
    await studio.write('extern "C" {\n#include "../my size.h"\n}\nint size() { return SIZE; }\n');
    await studio.run();
    await studio.press();
    await visit.sees("#studio-log", "size 5");

    await studio.show("my size.h");
    await studio.write("#define SIZE 6\nint size(void)\n");
    await studio.show("hello.c");
    await studio.run(/errors?/);
    await visit.sees("#studio-path", "my size.h");
    await studio.write("#define SIZE *(volatile int *)0x7000000\nint size(void);\n");
    await studio.run();
    await studio.press();
    await visit.sees("#studio-message.problem", "hello stopped: bad pointer in size");

    // Macros that would take an age to expand.
    const doublings = Array.from({ length: 40 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`);
    await studio.write(`#define A0\n${doublings.join("")}A40\n`);
    await visit.page.locator("#studio-run").click();
    await visit.sees("#studio-doing", "Compiling");
    await visit.button("Stop").click();
    await studio.says("Stopped.");
    await studio.write("#define SIZE 7\nint size(void);\n");
    await visit.page.keyboard.press("Control+Enter");
    await visit.page.keyboard.type("// typed while it builds");
    await studio.says("Click its screen to play");
    await visit.page.keyboard.type(", and after");
    await visit.sees(".cm-content", "// typed while it builds, and after");
    await visit.page.locator("#bench").focus();
    await studio.press();
    await visit.sees("#studio-log", "size 7");
  },
  { unopened: true },
);

pageTest(
  "every starting point runs, and each of our games plays as the original does",
  async (visit) => {
    const studio = await Studio.open(visit);
    const valuesOf = (list: string) =>
      visit.page
        .locator(`${list} input`)
        .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
    const [steps, games] = [await valuesOf("#start-steps"), await valuesOf("#start-games")];
    assert.ok(steps.length >= 4);
    assert.deepEqual([...games].sort(), [...(await visit.askStored("scores")).keys()].sort());
    for (const [index, start] of [...steps, ...games].entries()) {
      await studio.newGame(start, `mine${index}`);
      await studio.run(/Running|error/);
      assert.equal(await visit.page.locator("#studio-problems .error").count(), 0, start);
      await visit.wait(0.2);
      await visit.sees("#state", `mine${index} · `);
      if (!games.includes(start)) continue;
      const options = ["--board", "handheld", "--autoplay", "--seed", "5", "--ticks", "900"];
      const copy = runOnDesktop(await studio.download("the cart"), ...options);
      const original = runOnDesktop(start, ...options);
      assert.deepEqual([copy.score, copy.state], [original.score, original.state], start);
    }
  },
  { unopened: true },
);

function unpack(zip: string): string {
  const top = writeFolder("unpacked", unzipSync(readFileSync(zip)));
  return join(top, basename(zip, ".zip").replace(/^\d+-/, ""));
}

pageTest(
  "the folder builds with make and opens again, and the page plays from disk",
  async (visit) => {
    const studio = await Studio.open(visit);
    await studio.newGame("breakout", "bricks");
    const files = await studio.files();
    const folder = unpack(await studio.download("the folder"));
    const PATH = `${dirname(WEECADE)}:${process.env.PATH ?? ""}`;
    execFileSync("make", ["-C", folder], { env: { ...process.env, PATH } });
    const stats = execFileSync(join(folder, "build/bricks"), [
      "run",
      "--headless",
      "--ticks",
      "9",
      "--stats",
    ]);
    assert.match(stats.toString(), /"game": "bricks"/);
    await studio.openFolder(folder);
    await studio.says("Opened bricks as a new game");
    assert.deepEqual(await studio.files(), files);
    assert.deepEqual(await studio.games(), ["bricks", "bricks (2)"]);

    await studio.newGame("starter", "mine");
    const about =
      '.title = "<b>T<!--cart-->", .author = "A & <i>B", .instructions = "</script> $& keys",';
    await studio.write(gameSource("mine", 'wee_log("played");', about));
    const page = pathToFileURL(await studio.download("a page")).href;
    visit.requests.length = 0;
    await visit.page.goto(page);
    await visit.sees("header", /<b>T<!--cart-->\s*by A & <i>B\s*<.script> \$& keys/);
    await visit.sees("#state", "mine");
    await studio.press();
    await visit.sees("#game-log", "played");
    assert.deepEqual(visit.requests.splice(0), [page]);
  },
  { unopened: true },
);

pageTest(
  "a game from a link reaches neither the saves nor the cart of the player's own of that name",
  async (visit) => {
    let studio = await Studio.open(visit);
    await studio.write(gameSource("hello", "wee_add_score(1000); wee_finish(WEE_OVER);"));
    const link = await studio.link();
    await studio.write(gameSource("hello", "wee_add_score(wee_best() + 3); wee_finish(WEE_OVER);"));
    await visit.button("Send to the board").click();
    await studio.says("Sent hello to the virtual board");
    await studio.press();
    await visit.wait(3);

    studio = await Studio.open(visit, link);
    await studio.says("from a link");
    await studio.typeAtTop(" ");
    await studio.run();
    await studio.press();
    await visit.sees("#state", "hello · over");
    await visit.wait(3);
    visit.page.removeAllListeners("dialog").on("dialog", (dialog) => void dialog.dismiss());
    await visit.button("Send to the board").click();
    await studio.says("Nothing was sent");
    assert.equal((await visit.askStored("scores")).get("hello"), "3");

    // The launcher has the player's own, whose scores count again.
    await visit.page.locator("#bench").focus();
    await visit.holdKey("KeyP", 0.1);
    await visit.wait(1);
    await visit.holdKey("ArrowDown", 0.1);
    await studio.press();
    await visit.sees("#state", "launcher");
    await studio.press();
    await studio.press();
    await visit.sees("#state", "hello · over");
    await visit.wait(3);
    assert.equal((await visit.askStored("scores")).get("hello"), "6");
  },
  { unopened: true },
);
