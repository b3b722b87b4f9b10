// The page that `make share` writes: one game, and nothing but the handheld.
import { part, reasonOf, say } from "./base/dom";
import { openBench } from "./bench/bench";
import { showKeys } from "./bench/keys";
import { focusBench } from "./bench/place";
import { Arcade } from "./virtual/arcade";
import { readCatalog } from "./virtual/catalog";
import { Storage } from "./virtual/storage";

async function main(): Promise<void> {
  const notice = part("notice");
  const bytes = Uint8Array.from(atob(part("weecade-module").textContent), (byte) =>
    byte.charCodeAt(0),
  );
  const catalog = readCatalog(await WebAssembly.compile(bytes));
  const { name = "", author = "" } = catalog.games[0] ?? {};
  // Files on a disk, and games on one host, all share the browser's storage.
  const storage = new Storage(`weecade-shared.${name}.${author}.`, (warning) => {
    say(notice, warning, true);
  });
  say(notice, "");
  const arcade = new Arcade(catalog, storage, { game: name });
  openBench(arcade);
  showKeys(arcade);
  focusBench();
}

main().catch((error: unknown) => {
  say(part("notice"), `The game could not start: ${reasonOf(error)}`, true);
});
