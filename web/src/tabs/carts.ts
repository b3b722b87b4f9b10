// The carts on the board that the Set up tab shows, and the file that is to become one.
import { make, part } from "../base/dom";
import { openFile } from "../base/files";
import type { Parcel } from "../serial/console";
import { Machine } from "../virtual/machine";

const MAGIC = "\0asm";

export async function looksLikeCart(file: File): Promise<boolean> {
  return (await file.slice(0, MAGIC.length).text()) === MAGIC;
}

/** Checks it as a board would, so that a bad one is refused before it is sent. */
export function openCart(module: WebAssembly.Module, file: File): Promise<Parcel> {
  return openFile(file, 1, async (bytes) => {
    const machine = await Machine.create(module);
    return { kind: "cart", name: machine.attempt("cart_title", bytes), bytes };
  });
}

export interface CartActions {
  play(game: string): void;
  remove(game: string, title: string): void;
}

/** `files` are the values of "file" in the console's answer to `file list`. */
export function showCarts(files: string[], actions: CartActions): void {
  const rows = files.flatMap((file) => {
    const [, game, size, title = ""] = /^cart (\S+) (\d+) (.*)$/.exec(file) ?? [];
    if (!game) return [];
    const button = (verb: string, act: () => void) =>
      make("button", { type: "button", ariaLabel: `${verb} ${title}`, onclick: act }, verb);
    return make(
      "li",
      { className: "actions" },
      make("span", {}, make("b", {}, title), ` ${Math.ceil(Number(size) / 1024)} KB`),
      button("Play", () => {
        actions.play(game);
      }),
      button("Remove", () => {
        actions.remove(game, title);
      }),
    );
  });
  // An unchanged list keeps its focus.
  const list = part("carts");
  if (list.dataset.files === files.join()) return;
  list.dataset.files = files.join();
  list.replaceChildren(...rows);
}
