// The Flash tab: installs the firmware, and then sets that board up over the same port.
import { find, part, perform, reasonOf, say, setText } from "../base/dom";
import type { Board } from "../board/board";
import { describe } from "../board/link";
import { flashBoard, type FlashState, type Manifest, MANIFEST } from "../serial/flasher";
import { choosePort, whyNoSerial } from "../serial/ports";
import { chipTitle } from "../virtual/catalog";

const OPEN_TRIES = 6;
const OPEN_GAP_MS = 500;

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

/** A chip's own USB port can vanish for a moment as it restarts. */
async function reconnect(board: Board, port: SerialPort): Promise<void> {
  for (let tries = 0; tries < OPEN_TRIES && board.link === "flashing"; tries++) {
    await board
      .connect(port)
      .catch(() => new Promise((resolve) => setTimeout(resolve, OPEN_GAP_MS)));
  }
}

async function flashAndSetUp(board: Board, manifest: Manifest): Promise<string> {
  const port = await choosePort();
  const { hardware, facts, link } = board;
  const fallback = link === "virtual" ? link : "lost";
  const erase = find("flash-erase", HTMLInputElement).checked;
  await board.disconnect("flashing");
  try {
    await flashBoard(port, manifest, erase, showState);
  } catch (error) {
    await board.disconnect(fallback);
    throw error;
  }
  say(part("flash-message"), "Flashed. Waiting for the board to start…");
  await reconnect(board, port);
  if (board.link !== "real") {
    // Back to the answer that was given, so that flashing again still sets the board up.
    await board.disconnect(fallback);
    throw new Error(
      "Flashed, but the board has not started. Tap EN or RST, connect it, and choose it under Board.",
    );
  }
  if (hardware.size > 0 && board.facts.chip !== facts.chip) {
    throw new Error(
      `Flashed, but this is an ${chipTitle(board.facts.chip)} and not an ${chipTitle(facts.chip)}, so choose it again under Board.`,
    );
  }
  const isSetUp = [...hardware].every(([name, text]) => {
    const now = board.facts.settings.get(name);
    return now?.isChosen && now.text === text;
  });
  if (!isSetUp) {
    await board.set(hardware).catch((error: unknown) => {
      throw new Error(`Flashed, but not set up. ${reasonOf(error)}`);
    });
  }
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
