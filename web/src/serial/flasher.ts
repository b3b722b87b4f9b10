// Flashing, by ESP Web Tools, which is fetched only when it is wanted.

export interface Manifest {
  name: string;
  version: string;
  builds: { chipFamily: string }[];
}

export interface FlashState {
  state: "initializing" | "preparing" | "erasing" | "writing" | "finished" | "error";
  message: string;
  chipFamily?: string;
  details?: { percentage?: number; error?: string };
}

export const MANIFEST = "manifest.json";

function explain({ details, chipFamily = "chip" }: FlashState): string {
  const reasons: Record<string, string> = {
    failed_initialize:
      "The chip did not answer. Close any serial monitor. Then hold BOOT, or join GPIO 0 (GPIO 9 on a C3) to GND, tap EN or RST, let go, and try again.",
    not_supported: `This page has no firmware for the ${chipFamily}.`,
    failed_firmware_download:
      "The firmware could not be fetched. Check the connection and try again.",
  };
  return (
    reasons[details?.error ?? ""] ??
    "Flashing stopped part of the way. Check the cable and try again."
  );
}

/** The port must be closed, and is left closed whatever happens, so that it can be tried again. */
export async function flashBoard(
  port: SerialPort,
  manifest: Manifest,
  erase: boolean,
  onState: (state: FlashState) => void,
): Promise<void> {
  const { flash } = await import("web-tools-flash").catch(() => {
    throw new Error("The flasher could not be loaded. Check the connection and reload the page.");
  });
  let last: FlashState = { state: "error", message: "" };
  const hear = (state: FlashState) => {
    last = state;
    onState(state);
  };
  // It throws when the port fails as it tidies up, and then may not have closed it.
  await flash(hear, port, MANIFEST, manifest, erase).catch(() =>
    Promise.allSettled([port.close()]),
  );
  if (last.state !== "finished") throw new Error(explain(last));
}
