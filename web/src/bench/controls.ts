// Keys, touches and gamepads, as the board's buttons.
import { Button } from "../virtual/board";
import { part } from "../base/dom";
import { isOpen } from "../base/tabs";

const Also = { up: 8, down: 16, b: 32, menu: 64 };

/** A key of the firmware's table, as KeyboardEvent.code spells it. */
function codeOf(key: string): string {
  if (key.length === 1) return `Key${key}`;
  return /^(Left|Right|Up|Down)$/.test(key) ? `Arrow${key}` : key.replace("Return", "Enter");
}

/** By place in the standard layout: the face buttons, the shoulders, Start and the cross. */
const PAD_BUTTONS: [index: number, buttons: number][] = [
  [0, Button.a],
  [1, Also.b],
  [2, Also.b],
  [3, Button.a],
  [4, Button.left],
  [5, Button.right],
  [9, Also.menu],
  [12, Also.up],
  [13, Also.down],
  [14, Button.left],
  [15, Button.right],
];
const STICK_THRESHOLD = 0.4;

function padButtons(pad: Gamepad): number {
  const [x = 0, y = 0] = pad.axes;
  // Up is A on a board that lacks it, so a thumb that steers a little high must not press it.
  const [push, less, more] =
    Math.abs(x) >= Math.abs(y) ? [x, Button.left, Button.right] : [y, Also.up, Also.down];
  const steered = push < -STICK_THRESHOLD ? less : push > STICK_THRESHOLD ? more : 0;
  return PAD_BUTTONS.reduce(
    (held, [i, buttons]) => held | (pad.buttons[i]?.pressed ? buttons : 0),
    steered,
  );
}

export function focusBench(): void {
  part("bench").focus({ preventScroll: true });
}

/** Whether the focused thing has its own use for this key. */
function isTaken({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.closest("input:not([type=checkbox]), select, ewt-install-dialog")) return true;
  if (!isOpen("play") && !target.closest("#bench")) return true; // they scroll the text
  if (code.startsWith("Arrow")) return target.closest("[role=tab]") !== null;
  return !code.startsWith("Key") && target.closest("a, button, input, summary") !== null;
}

export class Controls {
  private readonly held = new Map<string, number>();
  private readonly switches = Object.entries(Button).map(([name, button]) => ({
    element: part(`press-${name}`),
    button,
  }));

  constructor(
    keys: string[][],
    private readonly onChange: (buttons: number) => void,
  ) {
    const buttonOf = new Map(
      keys.flatMap((names, index) => names.map((key) => [codeOf(key), 1 << index] as const)),
    );
    for (const { element, button } of this.switches) {
      this.watchPointer(element, () => button);
      element.addEventListener("keydown", (event) => {
        if (buttonOf.get(event.code) === Button.a) this.pressKey(event, button);
      });
    }
    const glass = part("glass");
    this.watchPointer(glass, ({ offsetX }) =>
      offsetX < glass.clientWidth / 2 ? Button.left : Button.right,
    );
    addEventListener("keydown", (event) => {
      const button = buttonOf.get(event.code);
      if (button && !event.defaultPrevented && !isTaken(event)) this.pressKey(event, button);
    });
    addEventListener("keyup", ({ code }) => {
      this.set(code, 0);
    });
    addEventListener("blur", () => {
      for (const source of this.held.keys()) this.set(source, 0);
    });
  }

  pollGamepads(): void {
    const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
    this.set(
      "gamepads",
      pads.reduce((held, pad) => held | (pad ? padButtons(pad) : 0), 0),
    );
  }

  private pressKey(event: KeyboardEvent, button: number): void {
    event.preventDefault();
    this.set(event.code, button);
  }

  private watchPointer(element: HTMLElement, buttonAt: (event: PointerEvent) => number): void {
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      focusBench();
      element.setPointerCapture(event.pointerId);
      this.set(`pointer ${event.pointerId}`, buttonAt(event));
    });
    for (const end of ["pointerup", "pointercancel"] as const) {
      element.addEventListener(end, ({ pointerId }) => {
        this.set(`pointer ${pointerId}`, 0);
      });
    }
    // A long press is a move in the game.
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
  }

  private set(source: string, buttons: number): void {
    if ((this.held.get(source) ?? 0) === buttons) return;
    if (buttons) this.held.set(source, buttons);
    else this.held.delete(source);
    const all = [...this.held.values()].reduce((a, b) => a | b, 0);
    for (const { element, button } of this.switches) {
      // On a board with one button, every key is that button.
      element.classList.toggle("down", (all & (button === Button.a ? ~Also.menu : button)) !== 0);
    }
    this.onChange(all);
  }
}
