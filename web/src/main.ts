import { part, reasonOf, say } from "./base/dom";
import { openTab, openTabs } from "./base/tabs";
import { openBench } from "./bench/bench";
import { goToBench, isPhone } from "./bench/place";
import { openRecord } from "./bench/record";
import { Board } from "./board/board";
import { openLink } from "./board/link";
import { openInbox, openSet } from "./dropped/inbox";
import { sendCart } from "./tabs/board-files";
import { openFlash } from "./tabs/flash";
import { Levels } from "./tabs/levels";
import { openPlay } from "./tabs/play";
import { openSetup } from "./tabs/setup";
import { openWhichBoard } from "./tabs/which-board";
import { openWire } from "./tabs/wire";
import { Arcade } from "./virtual/arcade";
import { type Catalog, readCatalog } from "./virtual/catalog";
import { Storage } from "./virtual/storage";

/** tools/build.ts gives this. */
declare const HAS_STUDIO: boolean;

async function loadCatalog(): Promise<Catalog> {
  try {
    return await readCatalog(new Uint8Array(await (await fetch("weecade.wasm")).arrayBuffer()));
  } catch {
    throw new Error(
      "its file weecade.wasm is missing or damaged. Check the connection and reload.",
    );
  }
}

function takeFiles(board: Board): void {
  const levels = new Levels(board);
  openInbox(board.catalog, {
    cart: (_, bytes) => sendCart(board, bytes),
    "level set": (name, bytes) => {
      levels.open(openSet(board.catalog, name, bytes));
      return "";
    },
    recording: (_, bytes) => {
      board.arcade.startReplay(bytes);
      goToBench();
      return "";
    },
  });
}

/** Its code is fetched when its tab is first opened. */
function offerStudio(board: Board): void {
  for (const mention of document.querySelectorAll<HTMLElement>(".needs-studio"))
    mention.hidden = false;
  const openIfShown = () => {
    if (part("make-page").hidden) return;
    removeEventListener("tabshown", openIfShown);
    import("./studio/studio")
      .then(({ openStudio }) => openStudio(board))
      .catch((error: unknown) => {
        const advice = "Check the connection and reload.";
        say(
          part("studio-message"),
          `The studio could not start: ${reasonOf(error)}. ${advice}`,
          true,
        );
      });
  };
  addEventListener("tabshown", openIfShown);
}

/** A phone starts in the game, and the tabs are a step away, from which Back returns. */
function openHandheld(arcade: Arcade): void {
  const followAddress = () => {
    if (isPhone() && !location.hash) goToBench();
  };
  followAddress();
  addEventListener("hashchange", followAddress);
  part("to-game").addEventListener("click", goToBench);
  part("more").hidden = false;
  part("more").addEventListener("click", () => {
    arcade.pause();
    openTab("play");
  });
}

async function main(): Promise<void> {
  const notice = part("notice");
  const catalog = await loadCatalog();
  say(notice, "");
  const storage = new Storage("weecade.", (warning) => {
    say(notice, warning, true);
  });
  const arcade = new Arcade(catalog, storage);
  const board = new Board(arcade);
  openBench(arcade);
  openRecord(arcade);
  for (const open of [
    openLink,
    openWhichBoard,
    openPlay,
    openWire,
    openFlash,
    openSetup,
    takeFiles,
  ])
    open(board);
  if (HAS_STUDIO) offerStudio(board);
  part("workshop").hidden = false;
  openTabs(board.hardware.has("wiring") ? "play" : "board");
  openHandheld(arcade);
  // Without a worker, all that is lost is playing offline.
  if ("serviceWorker" in navigator)
    await Promise.allSettled([navigator.serviceWorker.register("offline.js")]);
}

main().catch((error: unknown) => {
  say(part("notice"), `weecade could not start: ${reasonOf(error)}`, true);
});
