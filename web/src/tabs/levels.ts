// The Levels tab: a set as a sheet of pictures, each of which can be played.
import { find, make, offer, part, perform, plural, say, setText } from "../base/dom";
import { paint } from "../base/pixels";
import { openTab } from "../base/tabs";
import { goToBench } from "../bench/place";
import type { Board } from "../board/board";
import { LevelSet } from "../virtual/level-set";
import type { Program } from "../virtual/run";
import { send } from "./board-files";

const LEVELS_AT_ONCE = 120;
const OPENED = "opened file"; // which no entry can be named

interface Source {
  set: LevelSet;
  label: string;
  program: Program;
}

const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, i) => byte === b[i]);

export class Levels {
  private readonly message = part("levels-message");
  private readonly sheet = part("level-sheet");
  private readonly choice = find("level-source", HTMLSelectElement);
  /** By the name of their entry in the launcher. */
  private sources = new Map<string, Source>();
  private shown: Source | undefined;

  constructor(private readonly board: Board) {
    part("levels-tab").hidden = !board.catalog.games.some(({ playsLevels }) => playsLevels);
    this.choice.addEventListener("change", () => {
      this.show();
    });
    part("more-levels").addEventListener("click", () => {
      this.showMore()?.focus();
    });
    part("levels-to-board").addEventListener("click", () => {
      perform(this.message, () => this.sendShown());
    });
    board.watch(() => {
      this.gather();
    });
  }

  /** Shows a set from a file. It is stored nowhere until it is sent. */
  open(set: LevelSet): void {
    this.sources.set(OPENED, {
      set,
      label: set.name,
      program: { game: set.game.name, levelSet: set.bytes },
    });
    this.gather(OPENED);
    openTab("levels");
  }

  /** Offers each game's own levels, those on the virtual board, and the file that was opened. */
  private gather(wanted?: string): void {
    const { catalog, arcade } = this.board;
    const before = this.sources;
    this.sources = new Map();
    for (const { name, title, game: owner, levelSet } of arcade.stored.entries) {
      const game = catalog.games.find((each) => each.name === owner && each.playsLevels);
      if (!game) continue;
      const old = before.get(name);
      const isStored = levelSet.length > 0;
      const label = isStored ? `${title}, on the virtual board` : `${title}'s own`;
      const isKnown = old?.label === label && isSame(old.set.bytes, levelSet);
      const open = () => new LevelSet(catalog, game, isStored ? title : "Built in", levelSet);
      this.sources.set(name, isKnown ? old : { set: open(), label, program: { game: name } });
      if (isStored && !this.shown) wanted ??= name;
    }
    const opened = before.get(OPENED);
    if (opened) this.sources.set(OPENED, opened);
    offer(
      this.choice,
      [...this.sources].map(([name, { label }]) => [name, label]),
    );
    if (wanted) this.choice.value = wanted;
    setText(part("levels-to-board"), `Put it on ${this.board.name}`);
    this.show();
  }

  private show(): void {
    const source = this.sources.get(this.choice.value);
    if (!source || source === this.shown) return;
    this.shown = source;
    const { name, count, bytes } = source.set;
    say(this.message, "");
    setText(part("level-set-name"), count ? `${name}: ${plural(count, "level")}` : "");
    part("levels-to-board").hidden = bytes.length === 0;
    this.sheet.replaceChildren();
    this.showMore();
  }

  private async sendShown(): Promise<string> {
    const { shown, board } = this;
    if (!shown) return "";
    const { name, bytes } = shown.set;
    const { levels } = await send(board, { kind: "levels", name, bytes });
    if (board.link === "virtual" && board.arcade.isTryingSet) board.arcade.start({});
    return `Sent ${name}, with ${plural(levels, "level")}, to ${board.name}. It is in the launcher.`;
  }

  /** Returns the first new card. */
  private showMore(): HTMLElement | undefined {
    const { shown } = this;
    if (!shown) return;
    const first = this.sheet.childElementCount;
    const length = Math.min(LEVELS_AT_ONCE, shown.set.count - first);
    const cards = Array.from({ length }, (_, i) => this.card(shown, first + i));
    this.sheet.append(...cards);
    part("more-levels").hidden = first + length === shown.set.count;
    return cards[0];
  }

  private card({ set, program }: Source, index: number): HTMLElement {
    const picture = set.picture(index);
    const label = make("span", {}, make("b", {}, String(index + 1)), " ", set.title(index));
    const button = make(
      "button",
      { type: "button" },
      picture ? paint(make("canvas"), picture) : "",
      label,
    );
    button.addEventListener("click", () => {
      perform(this.message, () => {
        this.board.arcade.start({ ...program, firstLevel: index + 1 });
        goToBench();
        return "";
      });
    });
    return button;
  }
}
