// The Make tab: puts its parts together.
import { part, say } from "../base/dom";
import type { Board } from "../board/board";
import { fetchKit } from "./kit";
import { Shelf } from "./project/shelf";
import { Arrivals } from "./views/arrivals";
import { Building } from "./views/building";
import { openDepartures } from "./views/departures";
import { Desk } from "./views/desk";
import { openFileActions } from "./views/file-actions";
import { openGames, openSomeGame } from "./views/games";
import { followLog, reportStops, showProblems } from "./views/output";

/** They close once something in them, or anything else, is clicked. */
function closeMenus(): void {
  addEventListener("click", ({ target }) => {
    for (const menu of part("make-page").querySelectorAll<HTMLDetailsElement>(".menu")) {
      if (!menu.firstElementChild?.contains(target as Node)) menu.open = false;
    }
  });
}

export async function openStudio(board: Board): Promise<void> {
  const { arcade, catalog } = board;
  const kit = await fetchKit();
  const shelf = new Shelf();
  const desk = new Desk(kit, shelf);
  const building = new Building(catalog, kit, desk, (project) => project === shelf.project);

  const followProject = () => {
    part("studio-link-row").hidden = true;
    building.followArt(shelf.project);
  };
  shelf.addEventListener("open", () => {
    say(part("studio-message"), "");
    desk.start();
    showProblems(desk, []);
    void building.getAhead(shelf.project);
    followProject();
  });
  shelf.addEventListener("change", () => {
    desk.refresh();
    followProject();
  });
  openGames(kit, arcade, shelf);
  openFileActions(shelf, desk);
  openDepartures(board, kit, shelf, desk, building);
  followLog(arcade);
  reportStops(arcade);
  closeMenus();
  part("studio").addEventListener("focusin", () => {
    arcade.pause();
  });

  await openSomeGame(kit, shelf);
  part("studio").hidden = false;
  new Arrivals(catalog, kit, shelf, desk).listen();
}
