import { Arcade } from "./virtual/arcade";
import { openBench } from "./bench/bench";
import { readCatalog } from "./virtual/catalog";
import { part, reasonOf, say } from "./base/dom";
import { onFileChosen, onFileDropped } from "./base/files";
import { looksLikeCart } from "./tabs/carts";
import { openFlash } from "./tabs/flash";
import { Levels } from "./tabs/levels";
import { openPlay } from "./tabs/play";
import { openRecord, replayFile } from "./bench/record";
import { Setup } from "./tabs/setup";
import { Storage } from "./virtual/storage";
import { isOpen, openTab, openTabs } from "./base/tabs";
import { openWire } from "./tabs/wire";

/** Neither kind of file has an extension to go by. The NULs are those of UTF-16. */
async function looksLikeLevels(file: File): Promise<boolean> {
  return /level:/i.test((await file.slice(0, 4096).text()).replaceAll("\0", ""));
}

function openLevels(arcade: Arcade, setup: Setup): Levels | undefined {
  const game = arcade.catalog.games.find(({ playsLevels }) => playsLevels);
  if (!game) return;
  const levels = new Levels(arcade, game, (set) => {
    setup.offerSet(set);
  });
  part("send-section").hidden = false;
  onFileChosen(part("send-levels"), (file) => {
    setup.send(() => levels.open(file));
  });
  part("levels-to-board").addEventListener("click", () => {
    openTab("setup");
    part("send-again").focus();
  });
  return levels;
}

async function main(): Promise<void> {
  const notice = part("notice");
  const response = await fetch("weecade.wasm");
  const catalog = await readCatalog(await WebAssembly.compile(await response.arrayBuffer()));
  say(notice, "");
  const storage = new Storage((warning) => {
    say(notice, warning, true);
  });
  const arcade = await Arcade.open(catalog, storage);
  const setup = new Setup(arcade);
  const levels = openLevels(arcade, setup);
  openBench(arcade);
  openPlay(arcade);
  openRecord(arcade);
  openWire(catalog);
  openFlash(() => setup.disconnect());
  openTabs();
  onFileDropped((file) => {
    void Promise.allSettled([looksLikeCart(file), looksLikeLevels(file)]).then((sniffed) => {
      const [isCart, isLevels] = sniffed.map((kind) => kind.status === "fulfilled" && kind.value);
      if (isCart) {
        openTab("setup");
        setup.sendCart(file);
      } else if (levels && (isLevels || isOpen("levels"))) {
        levels.take(file);
      } else {
        replayFile(arcade, file);
      }
    });
  });
  part("workshop").hidden = false;
}

main().catch((error: unknown) => {
  say(part("notice"), `weecade could not start: ${reasonOf(error)}`, true);
});
