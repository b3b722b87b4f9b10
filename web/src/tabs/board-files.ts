// The carts and level sets on the board: sending, listing and removing them.
import { find, make, part, perform, refill } from "../base/dom";
import type { Board } from "../board/board";
import type { StoredFile } from "../board/facts";
import type { Parcel, Receipt } from "../serial/console";
import { describeCart } from "../virtual/cart";
import { play } from "./play";

export async function send(board: Board, parcel: Parcel): Promise<Receipt> {
  const progress = find("send-progress", HTMLProgressElement);
  Object.assign(progress, { value: 0, hidden: false });
  try {
    return await board.send(parcel, (share) => (progress.value = share));
  } finally {
    progress.hidden = true;
  }
}

/** It is checked here first, so that a bad one is refused at once. */
export async function sendCart(board: Board, bytes: Uint8Array): Promise<string> {
  const name = describeCart(board.catalog, bytes).title;
  const { game } = await send(board, { kind: "cart", name, bytes });
  if (board.link === "virtual") await play(board, game);
  return `Sent ${name} to ${board.name}. It is in the launcher.`;
}

function row(board: Board, { kind, game, size, title }: StoredFile): HTMLElement {
  const remove = make("button", { type: "button" }, "Remove");
  remove.setAttribute("aria-label", `Remove ${title}`);
  remove.addEventListener("click", () => {
    perform(part("stored-message"), async () => {
      await board.tell(`file remove ${kind} ${game}`);
      part("send-file").focus();
      return `Removed ${title} from ${board.name}. Its scores stay, in case it comes back.`;
    });
  });
  const about = ` ${kind === "cart" ? "cart" : `levels for ${game}`}, ${Math.ceil(size / 1024)} KB`;
  return make(
    "li",
    { className: "actions" },
    make("span", {}, make("b", {}, title), about),
    remove,
  );
}

export function showFiles(board: Board): void {
  const { files } = board.facts;
  refill(part("stored"), JSON.stringify(files), () => files.map((file) => row(board, file)));
}
