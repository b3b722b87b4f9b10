// The Play tab: choosing a game and a panel.
import type { Arcade } from "../virtual/arcade";
import { goToBench } from "../bench/bench";
import { USUAL_HARDWARE } from "../virtual/board";
import type { Panel } from "../virtual/catalog";
import { find, make, offer, part, perform } from "../base/dom";
import { paint, toImage } from "../base/pixels";

const ICON_SIZE = 24;

export function panelChoices(panels: Panel[]): [string, string][] {
  return panels.map(({ name, description }) => [name, `${name}: ${description}`]);
}

export function openPlay(arcade: Arcade): void {
  const message = part("play-message");
  const cards = arcade.catalog.games.map((game) => {
    const icon = paint(make("canvas"), toImage(game.icon, ICON_SIZE));
    const best = make("small");
    const button = make("button", { type: "button" }, icon, make("strong", {}, game.title), best);
    button.addEventListener("click", () => {
      perform(message, async () => {
        await arcade.start({ game: game.name });
        goToBench();
        return "";
      });
    });
    return { game, best, button };
  });
  part("games").append(...cards.map(({ button }) => button));

  let shown = "";
  const showCards = () => {
    const { game: current, best: ownBest } = arcade.own.stats;
    if (shown === `${current} ${ownBest}`) return;
    shown = `${current} ${ownBest}`;
    for (const { game, best, button } of cards) {
      button.setAttribute("aria-pressed", String(game.name === current));
      best.textContent = `best ${arcade.own.machine.call("best", game.index).toLocaleString("en")}`;
    }
  };
  showCards();
  arcade.addEventListener("frame", showCards);

  const panel = find("play-panel", HTMLSelectElement);
  offer(panel, [["", "The game's usual panel"], ...panelChoices(arcade.catalog.panels)]);
  const showPanel = () => (panel.value = arcade.hardware.panel);
  showPanel();
  arcade.addEventListener("change", showPanel);

  // The arrow keys step through the list, so only a pointer's choice hands them back to the game.
  let byPointer = false;
  panel.addEventListener("pointerdown", () => (byPointer = true));
  panel.addEventListener("keydown", () => (byPointer = false));
  panel.addEventListener("change", () => {
    perform(message, async () => {
      await arcade.restart({ ...USUAL_HARDWARE, panel: panel.value });
      if (byPointer) goToBench();
      return "";
    });
  });
}
