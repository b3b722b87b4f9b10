// Keys, fingers, the mouse and gamepads, as the board's buttons and touch screen.
import { part } from "../base/dom";
import type { Arcade } from "../virtual/arcade";
import { named } from "../virtual/catalog";
import type { Pad } from "./pad";
import { focusBench } from "./place";

/** By place in the standard layout: the face buttons, the shoulders, Start and the cross. */
const GAMEPAD = {
  a: [0, 3],
  b: [1, 2],
  left: [4, 14],
  right: [5, 15],
  menu: [9],
  up: [12],
  down: [13],
};
const STICK: Record<string, [axis: number, sign: number] | undefined> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
};
const STICK_THRESHOLD = 0.4;

/** From the firmware's name for a key to the browser's. */
function codeOf(key: string): string {
  if (key.length === 1) return `Key${key}`;
  return { Space: "Space", Return: "Enter" }[key] ?? `Arrow${key}`;
}

/** Whether the focused thing has its own use for this key. */
function isTaken({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.closest("input:not([type=checkbox]), select")) return true;
  const isReading = document.querySelector(".reading:not([hidden])") !== null;
  if (isReading && !target.closest("#bench")) return true; // they scroll the text
  if (code.startsWith("Arrow")) return target.closest("[role=tab]") !== null;
  return !code.startsWith("Key") && target.closest("a, button, input, summary") !== null;
}

/** Follows each pointer that comes down on `element` until it lifts, which gives `undefined`. */
function follow(element: HTMLElement, move: (id: number, at?: PointerEvent) => void): void {
  const down = new Set<number>();
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    focusBench();
    element.setPointerCapture(event.pointerId);
    down.add(event.pointerId);
    move(event.pointerId, event);
  });
  element.addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId)) move(event.pointerId, event);
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(end, ({ pointerId }) => {
      if (down.delete(pointerId)) move(pointerId);
    });
  }
  // A long press or a double tap is a move in the game, and Safari needs telling by its own event.
  for (const gesture of ["contextmenu", "touchstart"]) {
    element.addEventListener(
      gesture,
      (event) => {
        event.preventDefault();
      },
      { passive: false },
    );
  }
}

export class Controls {
  private readonly held = new Map<string, number>();

  constructor(
    private readonly arcade: Arcade,
    private readonly pad: Pad,
  ) {
    this.watchKeys();
    follow(part("switches"), (id, at) => {
      this.set(`pointer ${id}`, at ? pad.under(at) : 0);
    });
    follow(part("press-menu"), (id, at) => {
      this.set(`pointer ${id}`, at ? named(pad.switches, "menu").bit : 0);
    });
    // All that is round the screen counts as its edge.
    follow(part("module"), (_, at) => {
      const { x, y, width, height } = part("glass").getBoundingClientRect();
      arcade.point(at && { x: (at.clientX - x) / width, y: (at.clientY - y) / height });
    });
    addEventListener("blur", () => {
      for (const source of this.held.keys()) this.set(source, 0);
    });
  }

  pollGamepads(): void {
    let buttons = 0;
    for (const gamepad of "getGamepads" in navigator ? navigator.getGamepads() : []) {
      for (const [name, places] of Object.entries(GAMEPAD)) {
        const [axis = 0, sign = 0] = STICK[name] ?? [];
        // Up is A on a board that lacks it, so a thumb that steers a little high must not press it.
        const across = Math.abs(gamepad?.axes[1 - axis] ?? 0);
        const isPushed = sign * (gamepad?.axes[axis] ?? 0) > Math.max(STICK_THRESHOLD, across);
        if (isPushed || places.some((place) => gamepad?.buttons[place]?.pressed)) {
          buttons |= named(this.pad.switches, name).bit;
        }
      }
    }
    this.set("gamepads", buttons);
  }

  private watchKeys(): void {
    const press = (event: KeyboardEvent, bit: number) => {
      event.preventDefault();
      this.set(event.code, bit);
    };
    for (const { element, bit, keys } of this.pad.switches) {
      element.addEventListener("keydown", (event) => {
        if (["Space", "Enter"].includes(event.code)) press(event, bit);
      });
      const codes = keys.map(codeOf);
      addEventListener("keydown", (event) => {
        if (codes.includes(event.code) && !event.defaultPrevented && !isTaken(event))
          press(event, bit);
      });
    }
    addEventListener("keyup", ({ code }) => {
      this.set(code, 0);
    });
  }

  private set(source: string, buttons: number): void {
    if ((this.held.get(source) ?? 0) === buttons) return;
    if (buttons) this.held.set(source, buttons);
    else this.held.delete(source);
    const all = [...this.held.values()].reduce((a, b) => a | b, 0);
    this.pad.showHeld(all);
    this.arcade.hold(all);
  }
}
