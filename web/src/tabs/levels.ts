// The Levels tab: a set as a sheet of pictures, each of which can be played.
import type { Arcade } from "../virtual/arcade";
import { goToBench } from "../bench/bench";
import type { Game } from "../virtual/catalog";
import { make, part, perform, plural } from "../base/dom";
import { onFileChosen } from "../base/files";
import { LevelSet } from "../virtual/level-set";
import { paint } from "../base/pixels";
import { openTab } from "../base/tabs";

const LEVELS_AT_ONCE = 120;

export class Levels {
  private readonly message = part("levels-message");
  private readonly sheet = part("level-sheet");
  private set: LevelSet | undefined;

  /** `onOpen` hears of each set that the visitor brings. */
  constructor(
    private readonly arcade: Arcade,
    private readonly game: Game,
    private readonly onOpen: (set: LevelSet) => void,
  ) {
    part("levels-tab").hidden = false;
    onFileChosen(part("open-levels"), (file) => {
      this.take(file);
    });
    part("more-levels").addEventListener("click", () => {
      this.showMore()?.focus();
    });
    perform(this.message, async () => {
      this.show(await LevelSet.open(arcade.catalog, game));
      return "";
    });
  }

  /** A set that is refused leaves the last one in place. */
  async open(file: File): Promise<LevelSet> {
    const set = await LevelSet.open(this.arcade.catalog, this.game, file);
    this.show(set);
    this.onOpen(set);
    return set;
  }

  take(file: File): void {
    openTab("levels");
    perform(this.message, async () => {
      await this.open(file);
      return "";
    });
  }

  private show(set: LevelSet): void {
    this.set = set;
    part("level-set-name").textContent = set.count
      ? `${set.name}: ${plural(set.count, "level")}`
      : "";
    part("levels-to-board").hidden = set.bytes.length === 0;
    this.sheet.replaceChildren();
    this.showMore();
  }

  /** Returns the first new card. */
  private showMore(): HTMLElement | undefined {
    const { set } = this;
    if (!set) return;
    const first = this.sheet.childElementCount;
    const length = Math.min(LEVELS_AT_ONCE, set.count - first);
    const cards = Array.from({ length }, (_, i) => this.card(set, first + i));
    this.sheet.append(...cards);
    part("more-levels").hidden = first + length === set.count;
    return cards[0];
  }

  private card(set: LevelSet, index: number): HTMLElement {
    const picture = set.picture(index);
    const label = make("span", {}, make("b", {}, String(index + 1)), " ", set.title(index));
    const button = make(
      "button",
      { type: "button" },
      picture ? paint(make("canvas"), picture) : "",
      label,
    );
    button.addEventListener("click", () => {
      perform(this.message, async () => {
        const levelSet = set.bytes.length > 0 ? set.bytes : undefined;
        await this.arcade.start({ game: this.game.name, levelSet, firstLevel: index + 1 });
        goToBench();
        return "";
      });
    });
    return button;
  }
}
