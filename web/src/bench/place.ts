// Where the player is: at the bench, which on a phone fills the screen, or among the tabs.
import { part } from "../base/dom";

const PHONE = "(pointer: coarse) and (max-width: 40rem), (pointer: coarse) and (max-height: 40rem)";

let cameFrom: HTMLElement | undefined;

export function isPhone(): boolean {
  return matchMedia(PHONE).matches;
}

export function focusBench(): void {
  part("bench").focus({ preventScroll: true });
}

/** Hands the keys to the game, and brings it into view. */
export function goToBench(): void {
  const { activeElement } = document;
  const isInTabs = activeElement instanceof HTMLElement && activeElement.closest("#manual");
  cameFrom = isInTabs ? activeElement : undefined;
  if (isPhone()) document.body.classList.add("handheld");
  focusBench();
  part("bench").scrollIntoView({ block: "nearest" });
}

/** Tab or Escape then leads back to whatever the game was chosen with. */
export function keepKeyboardPlace(): void {
  part("bench").addEventListener("keydown", (event) => {
    if (!["Tab", "Escape"].includes(event.key) || !cameFrom?.offsetParent) return;
    event.preventDefault();
    cameFrom.focus();
    cameFrom = undefined;
  });
}
