// The Flash tab: installs the firmware, and then sets that board up over the same port.
import { find, part, perform, reasonOf, say, setText } from "../base/dom";
import type { Board } from "../board/board";
import { describe } from "../board/link";
import { flashBoard, type FlashState, type Manifest, MANIFEST } from "../serial/flasher";
import { choosePort, whyNoSerial } from "../serial/ports";
import { chipTitle } from "../virtual/catalog";

const STEPS: Record<string, string | undefined> = {
  initializing: "Looking for the chip…",
  erasing: "Erasing…",
  writing: "Writing. Leave the board plugged in, and this page open.",
};

async function readManifest(): Promise<Manifest> {
  try {
    return (await (await fetch(MANIFEST)).json()) as Manifest;
  } catch {
    throw new Error(
      "The list of firmware could not be loaded. Check the connection and reload the page.",
    );
  }
}

function showState({ state, details }: FlashState): void {
  const step = STEPS[state];
  if (step) setText(part("flash-message"), step);
  find("flash-progress", HTMLProgressElement).value = (details?.percentage ?? 0) / 100;
}

async function flashAndSetUp(board: Board, manifest: Manifest): Promise<string> {
  const port = await choosePort();
  const { hardware, facts, link } = board;
  const erase = find("flash-erase", HTMLInputElement).checked;
  await board.disconnect("flashing");
  try {
    await flashBoard(port, manifest, erase, showState);
    say(part("flash-message"), "Flashed. Waiting for the board to start…");
    await board.connect(port);
  } catch (error) {
    await board.disconnect(link === "virtual" ? "virtual" : "lost");
    throw error;
  }
  if (board.link !== "real") {
    // Back to the answer that was given, so that flashing again still sets the board up.
    if (link === "virtual") await board.disconnect();
    throw new Error(
      "Flashed, but the board has not started. Tap EN or RST, connect it, and choose it under Board.",
    );
  }
  if (hardware.size > 0 && board.facts.chip !== facts.chip) {
    const [found, chosen] = [board.facts.chip, facts.chip].map(chipTitle);
    throw new Error(
      `Flashed, but this is an ${found ?? ""} and not an ${chosen ?? ""}, so choose it again under Board.`,
    );
  }
  const differing = [...hardware].filter(([name, text]) => {
    const now = board.facts.settings.get(name);
    return !now?.isChosen || now.text !== text;
  });
  await board
    .set(differing.length > 0 ? hardware : new Map<string, string>())
    .catch((error: unknown) => {
      throw new Error(`Flashed, but not set up. ${reasonOf(error)}`);
    });
  return `Flashed, and set up as ${describe(board)}.`;
}

export function openFlash(board: Board): void {
  const message = part("flash-message");
  const progress = part("flash-progress");
  board.watch(() => {
    const plan = `Afterwards it is set up as ${describe(board)}, with any pins that you have set here.`;
    setText(
      part("flash-plan"),
      board.hardware.size > 0
        ? plan
        : "A new board then finds an OLED or a TFT by itself. If yours is ready-made, first choose it under Board.",
    );
  });
  perform(message, async () => {
    const manifest = await readManifest();
    const { version, builds } = manifest;
    const obstacle = whyNoSerial();
    const chips = new Intl.ListFormat("en-GB").format(builds.map(({ chipFamily }) => chipFamily));
    part("flash-contents").textContent = `This page has weecade ${version} for the ${chips}.`;
    part("flash-contents").hidden = builds.length === 0;
    part("flash-no-images").hidden = builds.length > 0;
    part("flash-ready").hidden = builds.length === 0 || obstacle !== "";
    part("flash").addEventListener("click", () => {
      if (!progress.hidden) return;
      progress.hidden = false;
      perform(message, () =>
        flashAndSetUp(board, manifest).finally(() => (progress.hidden = true)),
      );
    });
    return builds.length > 0 && obstacle ? `${obstacle} Or run “make flash” in a checkout.` : "";
  });
}
