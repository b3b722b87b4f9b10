// The Play tab: a card for all that the board's launcher lists, and the keys for the open game.
import { make, part, perform, refill, setText } from "../base/dom";
import { paint, toImage } from "../base/pixels";
import { showKeys } from "../bench/keys";
import { goToBench } from "../bench/place";
import type { Board } from "../board/board";
import { ICON_SIZE } from "../virtual/survey";

/** On the connected board, and on the bench too if that has the game. */
export async function play(board: Board, game: string): Promise<string> {
  const { arcade, link } = board;
  if (link === "real") await board.tell(`play ${game}`);
  if (arcade.stored.facts.scores.has(game)) {
    arcade.start({ game });
    goToBench();
  }
  return link === "real" ? "It is open on the connected board." : "";
}

function titleOf({ facts, arcade }: Board, name: string): string {
  const cart = facts.files.find(({ kind, game }) => kind === "cart" && game === name);
  const set = name === "levels" ? facts.status.get("levels") : undefined;
  const entry = arcade.stored.entries.find((each) => each.name === name);
  return set ?? cart?.title ?? entry?.title ?? name;
}

function card(board: Board, name: string): HTMLElement {
  const entry = board.arcade.stored.entries.find((each) => each.name === name);
  const icon = entry ? paint(make("canvas"), toImage(entry.icon, ICON_SIZE)) : make("canvas");
  const title = make("strong", {}, titleOf(board, name));
  const button = make("button", { type: "button", value: name }, icon, title, make("small"));
  button.addEventListener("click", () => {
    perform(part("play-message"), () => play(board, name));
  });
  return button;
}

export function openPlay(board: Board): void {
  const { arcade } = board;
  const games = part("games");
  const showBests = () => {
    const { name, instructions } = arcade.own.entry;
    const open = arcade.isTrying ? "" : name;
    for (const button of games.querySelectorAll("button")) {
      const isLive = button.value === open && board.link === "virtual";
      const best = Math.max(
        board.facts.scores.get(button.value) ?? 0,
        isLive ? arcade.own.stats.best : 0,
      );
      button.setAttribute("aria-pressed", String(button.value === open));
      setText(button.lastElementChild ?? button, `best ${best.toLocaleString("en")}`);
    }
    setText(part("instructions"), instructions);
    showKeys(arcade);
  };
  board.watch(() => {
    const names = [...board.facts.scores.keys()];
    const icons = arcade.stored.entries.map(({ icon }) => icon.join());
    const key = JSON.stringify([names, board.facts.files, icons]);
    refill(games, key, () => names.map((name) => card(board, name)));
    showBests();
  });
  for (const event of ["frame", "change"]) arcade.addEventListener(event, showBests);
}
