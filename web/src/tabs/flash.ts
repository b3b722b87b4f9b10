// The Flash tab. ESP Web Tools does the work, and is fetched only when its button is pressed.
import { part, perform } from "../base/dom";
import { whyNoSerial } from "../serial/ports";

interface Manifest {
  version: string;
  builds: { chipFamily: string }[];
}

/** `releasePort` closes the set-up panel's port, as only one user can have it open. */
export function openFlash(releasePort: () => Promise<void>): void {
  const message = part("flash-message");
  perform(message, async () => {
    const { version, builds } = (await (await fetch("manifest.json")).json()) as Manifest;
    const obstacle = whyNoSerial();
    const chips = new Intl.ListFormat("en-GB").format(builds.map(({ chipFamily }) => chipFamily));
    part("flash-contents").textContent = `This page has weecade ${version} for the ${chips}.`;
    part("flash-contents").hidden = builds.length === 0;
    part("flash-no-images").hidden = builds.length > 0;
    part("flash-ready").hidden = builds.length === 0 || obstacle !== "";
    return builds.length > 0 && obstacle ? `${obstacle} Or run “make flash” in a checkout.` : "";
  });

  part("flash").addEventListener("click", () => {
    perform(message, async () => {
      await releasePort();
      await import("esp-web-tools").catch(() => {
        throw new Error(
          "The flasher could not be loaded. Check the connection and reload the page.",
        );
      });
      part("flasher-trigger").click();
      return "";
    });
  });
}
