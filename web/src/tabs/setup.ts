// The Set up tab: the board's settings, files, status and scores.
import { make, part, perform, refill, say, setText } from "../base/dom";
import { type Board, SettingError } from "../board/board";
import { chosen } from "../board/facts";
import { whyNoSerial } from "../serial/ports";
import { showFiles } from "./board-files";
import { SettingsForm } from "./settings-form";

/** The rest of the status is about the moment, which for the virtual board is on the bench. */
const LASTING = ["version", "chip", "wiring", "panel", "screen", "battery", "levels"];

function showList(list: HTMLElement, rows: [string, string | number][]): void {
  refill(list, rows.join(), () =>
    rows.map(([name, value]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, String(value))),
    ),
  );
}

function openResets(board: Board, form: SettingsForm): void {
  const offerReset = (id: string, question: string, reset: () => Promise<string>) => {
    part(id).addEventListener("click", () => {
      if (confirm(`${question} on ${board.name}?`)) perform(part("reset-message"), reset);
    });
  };
  offerReset("reset-scores", "Set every best score to 0", async () => {
    await board.tell("scores reset");
    return `The scores on ${board.name} are reset.`;
  });
  offerReset("reset-settings", "Return every setting and pin to its default", async () => {
    // These two say which board it is, and without them it could go dark.
    const settings = board.catalog.settings.filter(
      ({ name }) => !["wiring", "panel"].includes(name),
    );
    const names = [...chosen(board.facts, settings).keys()];
    await board.set(new Map(names.map((name) => [name, "auto"])));
    form.forgetTyping();
    return `The settings on ${board.name} are the defaults for its wiring and screen.`;
  });
  offerReset("reset-all", "Erase every setting, score, cart and level set", async () => {
    await board.tell("factory reset");
    form.forgetTyping();
    return `Everything on ${board.name} is erased.`;
  });
}

export function openSetup(board: Board): void {
  const form = new SettingsForm(board);
  const message = part("settings-message");
  setText(part("no-serial"), whyNoSerial());
  part("settings").addEventListener("input", () => {
    say(message, "");
  });
  part("settings").addEventListener("submit", (event) => {
    event.preventDefault();
    perform(message, async () => {
      const outcome = await board.set(form.changes()).catch((error: unknown) => {
        if (error instanceof SettingError) form.pointAt(error.setting);
        throw error;
      });
      form.forgetTyping();
      return outcome;
    });
  });
  openResets(board, form);
  board.watch(() => {
    const { status, scores } = board.facts;
    showList(
      part("status"),
      [...status].filter(([name]) => board.link !== "virtual" || LASTING.includes(name)),
    );
    showList(part("scores"), [...scores]);
    showFiles(board);
  });
}
