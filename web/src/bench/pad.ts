// The buttons on the screen. A thumb presses whichever is nearest, and may slide between them.
import { make, part } from "../base/dom";
import { labelOf } from "../board/words";
import type { Button } from "../virtual/catalog";

const ARROWS: Record<string, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };
const AXES: Record<string, string | undefined> = { left: "x", right: "x", up: "y", down: "y" };
/** A direction that is this nearly as close as the nearest is pressed too, for the diagonals. */
const DIAGONAL = 1.2;

export function keyCap(key: string): HTMLElement {
  return make("kbd", {}, ARROWS[key] ?? (key.length > 1 ? key.toLowerCase() : key));
}

export class Pad {
  readonly switches: (Button & { element: HTMLElement })[];

  private shown = -1;

  constructor(buttons: Button[]) {
    this.switches = buttons.map((button) => {
      const { name, keys } = button;
      if (name === "menu") return { ...button, element: part("press-menu") };
      const element = make("button", { type: "button", id: `press-${name}`, className: "tactile" });
      element.setAttribute("aria-label", labelOf({ name, isButton: true }));
      element.dataset.mark = ARROWS[keys[0] ?? ""] ?? name.toUpperCase();
      part(name in AXES ? "steer" : "act").append(element);
      return { ...button, element };
    });
  }

  /** Shows only these buttons, and Pause. */
  offer(buttons: number): void {
    if (buttons === this.shown) return;
    this.shown = buttons;
    for (const { name, bit, element } of this.switches)
      element.hidden = name !== "menu" && !(buttons & bit);
    const ways = part("steer").querySelectorAll(":not([hidden])").length;
    part("bench").dataset.steering = ways > 2 ? "cross" : ways > 0 ? "pair" : "none";
  }

  showHeld(buttons: number): void {
    for (const { element, bit } of this.switches)
      element.classList.toggle("down", (buttons & bit) !== 0);
  }

  under({ clientX, clientY }: PointerEvent): number {
    const [nearest, next] = this.switches
      .filter(({ name, element }) => name !== "menu" && !element.hidden)
      .map(({ name, bit, element }) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
        return { bit, distance, axis: AXES[name] };
      })
      .sort((a, b) => a.distance - b.distance);
    if (!nearest) return 0;
    const isDiagonal =
      next &&
      next.distance < DIAGONAL * nearest.distance &&
      nearest.axis &&
      next.axis &&
      next.axis !== nearest.axis;
    return nearest.bit | (isDiagonal ? next.bit : 0);
  }
}
