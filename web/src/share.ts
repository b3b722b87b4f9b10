// The page that `make share` and the studio write: one game, and nothing but the handheld.
import { fromBase64 } from "./base/base64";
import { part, reasonOf, say } from "./base/dom";
import { openBench } from "./bench/bench";
import { showKeys } from "./bench/keys";
import { focusBench } from "./bench/place";
import { Arcade } from "./virtual/arcade";
import { describeCart } from "./virtual/cart";
import { readCatalog } from "./virtual/catalog";
import { Storage } from "./virtual/storage";

async function main(): Promise<void> {
  const notice = part("notice");
  const embedded = (id: string) => fromBase64(part(id).textContent);
  const catalog = await readCatalog(embedded("weecade-module"));
  const cart = embedded("weecade-cart");
  const isCart = cart.length > 0;
  const { name = "", author = "" } = isCart
    ? describeCart(catalog, cart)
    : (catalog.games[0] ?? {});
  // Files on a disk, and games on one host, all share the browser's storage.
  const storage = new Storage(`weecade-shared.${name}.${author}.`, (warning) => {
    say(notice, warning, true);
  });
  say(notice, "");
  const arcade = new Arcade(catalog, storage, isCart ? { cart } : { game: name });
  openBench(arcade);
  showKeys(arcade);
  focusBench();
}

main().catch((error: unknown) => {
  say(part("notice"), `The game could not start: ${reasonOf(error)}`, true);
});
