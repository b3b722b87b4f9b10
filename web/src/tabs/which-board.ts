// The Board tab: "Which board do you have?" The answer goes into the board's own settings.
import { find, make, offer, part, perform } from "../base/dom";
import type { Board } from "../board/board";
import { focusBench } from "../bench/place";
import { sentence } from "../board/words";
import { drawReadyMade } from "../drawings/ready-made";
import { chipTitle, named, type Wiring } from "../virtual/catalog";

export function described(list: { name: string; description: string }[]): [string, string][] {
  return list.map(({ name, description }) => [name, `${name}: ${description}`]);
}

/** A real board is told only what differs, so that it goes on finding whatever it finds itself. */
function choose(board: Board, chip: string, answer: Record<string, string>): void {
  perform(part("board-message"), () => {
    if (board.link === "virtual") board.arcade.useChip(chip);
    const { wiring, panel } = board.facts;
    const changes = new Map(Object.entries(answer));
    if (board.link !== "virtual" && answer.wiring === wiring) {
      changes.delete("wiring");
      if (answer.panel === panel) changes.delete("panel");
    }
    return board.set(changes);
  });
}

function tile(board: Board, wiring: Wiring): HTMLElement {
  const art = make("span", { innerHTML: drawReadyMade(wiring).svg });
  const title = sentence(wiring.description.replace(/^the /, ""));
  const button = make("button", { type: "button" }, art, title);
  button.addEventListener("click", () => {
    choose(board, [...wiring.byChip.keys()][0] ?? "", { wiring: wiring.name });
  });
  board.watch(() => {
    button.setAttribute("aria-pressed", String(board.facts.wiring === wiring.name));
    button.disabled = board.link !== "virtual" && !wiring.byChip.has(board.facts.chip);
  });
  return button;
}

function openLooseParts(board: Board): void {
  const { chips, panels, wirings } = board.catalog;
  const chip = find("board-chip", HTMLSelectElement);
  const panel = find("board-panel", HTMLSelectElement);
  const wiring = find("board-wiring", HTMLSelectElement);
  offer(
    chip,
    chips.map((name) => [name, chipTitle(name)]),
  );
  offer(panel, described(panels));
  const offerWirings = () => {
    const { bus } = named(panels, panel.value);
    const loose = wirings.filter((each) => !each.isReadyMade && each.byChip.has(chip.value));
    offer(wiring, described(loose.filter((each) => each.panel.bus === bus)));
    if (!wiring.value) wiring.selectedIndex = 0;
  };
  for (const select of [chip, panel]) select.addEventListener("change", offerWirings);

  let shown = "";
  board.watch(() => {
    const { facts, link } = board;
    chip.disabled = link !== "virtual";
    const now = [link, facts.chip, facts.wiring, facts.panel].join();
    if (now === shown) return; // a choice that is half made stays
    shown = now;
    chip.value = facts.chip;
    panel.value = facts.panel;
    offerWirings();
    if (!board.wiring.isReadyMade) wiring.value = facts.wiring;
  });
  part("loose-parts").addEventListener("submit", (event) => {
    event.preventDefault();
    choose(board, chip.value, { wiring: wiring.value, panel: panel.value });
  });
  part("board-page").addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element && target.closest("button")) focusBench();
  });
}

export function openWhichBoard(board: Board): void {
  const readyMade = board.catalog.wirings.filter(({ isReadyMade }) => isReadyMade);
  part("ready-made").append(...readyMade.map((wiring) => tile(board, wiring)));
  openLooseParts(board);
}
