// Where a game goes from the studio: the bench, a board, a download or a link.
import { toBase64 } from "../../base/base64";
import { find, part, perform, say } from "../../base/dom";
import { download } from "../../base/files";
import { fillGamePage } from "../../base/template";
import { goToBench } from "../../bench/place";
import type { Board } from "../../board/board";
import { sendCart } from "../../tabs/board-files";
import { describeCart } from "../../virtual/cart";
import { fetchPart, type Kit } from "../kit";
import { zipFolder } from "../project/folder";
import { linkTo } from "../project/link";
import type { Project } from "../project/project";
import type { Shelf } from "../project/shelf";
import { type Building, isWaitingFor } from "./building";
import type { Desk } from "./desk";

const kilobytes = ({ length }: Uint8Array) => `${Math.ceil(length / 1024)} KB`;

export function openDepartures(
  board: Board,
  kit: Kit,
  shelf: Shelf,
  desk: Desk,
  building: Building,
): void {
  const { arcade, catalog } = board;

  const run = async (project: Project, takesKeys = true) => {
    const { files, label } = project;
    const cart = await building.cartOf(project);
    const isPlayed = takesKeys && isWaitingFor(project, files);
    if (isPlayed) desk.focus(); // for Esc to return to
    // A stranger's game could take the name of one of the player's own, to reach its saves.
    arcade.start({ cart, isPractice: label.isGuest });
    if (isPlayed) goToBench();
    const advice = isPlayed ? "Esc returns to the editor." : "Click its screen to play.";
    return `Running ${describeCart(catalog, cart).title}, a cart of ${kilobytes(cart)}. ${advice}`;
  };

  const send = async (project: Project) => {
    const cart = await building.cartOf(project);
    const { name, title } = describeCart(catalog, cart);
    const { files, scores } = board.facts;
    const isNewVersion =
      !project.label.isGuest && files.some(({ kind, game }) => kind === "cart" && game === name);
    const isRival = scores.has(name) && !isNewVersion;
    if (
      isRival &&
      !confirm(`This would take the place of ${name} on ${board.name}. Send ${title} anyway?`)
    ) {
      return "Nothing was sent.";
    }
    const advice =
      board.link === "virtual" && !part("connect").hidden
        ? " For a real one, choose Connect a board."
        : "";
    const outcome = await sendCart(board, cart);
    await shelf.adopt(project);
    return outcome + advice;
  };

  const saveCart = async (project: Project) => {
    download(`${project.name}.wee`, await building.cartOf(project));
    return `Saved ${project.name}.wee. Anyone can drop it on this page, to play it or put it on a board.`;
  };

  const savePage = async (project: Project) => {
    const cart = await building.cartOf(project);
    const template = await (await fetchPart("studio/game-page.txt")).text();
    const module = new Uint8Array(await (await fetchPart("weecade.wasm")).arrayBuffer());
    const page = fillGamePage(
      template,
      describeCart(catalog, cart),
      toBase64(module),
      toBase64(cart),
    );
    download(`${project.name}.html`, page);
    return `Saved ${project.name}.html. Open it in a browser, or upload it to itch.io as an HTML game.`;
  };

  const saveFolder = (project: Project) => {
    download(`${project.name}.zip`, zipFolder(kit, project));
    return `Saved ${project.name}.zip. Drop it on this tab to open it again, or unpack it and run make.`;
  };

  const share = async (project: Project) => {
    const box = find("studio-link", HTMLInputElement);
    box.value = await linkTo(project);
    part("studio-link-row").hidden = false;
    box.select();
    const [copied] = await Promise.allSettled([
      (async () => navigator.clipboard.writeText(box.value))(),
    ]);
    return `${copied.status === "fulfilled" ? "The link is copied" : "Copy the link"}. It holds the game as it is now.`;
  };

  const jobs = { run, send, cart: saveCart, page: savePage, folder: saveFolder, share };
  for (const [name, job] of Object.entries(jobs)) {
    part(`studio-${name}`).addEventListener("click", () => {
      say(part("file-message"), "");
      perform(part("studio-message"), () => job(shelf.project));
    });
  }
  // Before the editor, which has its own use for one of these.
  const onKey = (event: KeyboardEvent) => {
    const isRun = (event.ctrlKey || event.metaKey) && ["Enter", "s"].includes(event.key);
    if (!isRun || part("make-page").hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    perform(part("studio-message"), () => run(shelf.project, event.key === "Enter"));
  };
  addEventListener("keydown", onKey, { capture: true });
}
