// The strip above the tabs, which says what board they all show, and connects a real one.
import { part, perform, say, setText } from "../base/dom";
import { choosePort, whyNoSerial } from "../serial/ports";
import { chipTitle } from "../virtual/catalog";
import type { Board } from "./board";

export function describe({ wiring, facts }: Board): string {
  if (wiring.isReadyMade) return wiring.description;
  const parts = wiring.description.replace(/^a (XIAO|SuperMini),/, "the pins of a $1,");
  return `an ${chipTitle(facts.chip)} with ${parts} (${facts.panel})`;
}

export function openLink(board: Board): void {
  const message = part("link-message");
  board.watch(() => {
    const { link } = board;
    part("link").dataset.link = link;
    const states = {
      virtual: `Virtual board: ${describe(board)}.`,
      connecting: "Waiting for the board to start…",
      real: `Connected: ${describe(board)}.`,
      flashing: "Flashing…",
      lost: "No board is connected.",
    };
    setText(part("link-state"), states[link]);
    part("connect").hidden = whyNoSerial() !== "" || !["virtual", "lost"].includes(link);
    part("disconnect").hidden = !["real", "lost"].includes(link);
    setText(part("disconnect"), link === "real" ? "Disconnect" : "Use the virtual board");
    for (const fields of document.querySelectorAll<HTMLFieldSetElement>(".needs-board")) {
      fields.disabled = !["virtual", "real"].includes(link);
    }
  });
  board.addEventListener("link", () => {
    say(message, board.trouble, true);
    // What was said of one board is not true of the next.
    for (const place of document.querySelectorAll<HTMLElement>(".of-board")) say(place, "");
  });

  part("connect").addEventListener("click", () => {
    perform(message, async () => {
      await board.connect(await choosePort());
      part(board.trouble ? "connect" : "disconnect").focus();
      if (board.trouble) throw new Error(board.trouble);
      return "";
    });
  });
  part("disconnect").addEventListener("click", () => {
    perform(message, async () => {
      await board.disconnect();
      part("connect").focus();
      return "";
    });
  });
}
