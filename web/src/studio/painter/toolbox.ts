// The tools and colours to choose from, and the painter's buttons.
import { make, refill } from "../../base/dom";
import { tag } from "../../base/svg";
import type { Color } from "./picture";
import { CLEAR, hexOf } from "./sheet";

/** Outlines in a square of 24. */
const ICONS = {
  Pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  Eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h8",
  Fill: "M10 5l7 7-7.5 7.5-7-7zM7 2l3 3M3 13h13M20 15.5l1.5 3a1.7 1.7 0 1 1-3 0z",
  Pick: "M3 21l1-4 9.5-9.5 3 3L7 20zM12 6l6 6M14 7l3-3a2.1 2.1 0 0 1 3 3l-3 3",
  Scroll:
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  Undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
  Redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
  "Zoom out": "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6",
  "Zoom in": "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6",
  "Frame before": "M15 5l-7 7 7 7",
  "Next frame": "M9 5l7 7-7 7",
};

export const TOOL_KEYS = { Pencil: "P", Eraser: "E", Fill: "F", Pick: "I", Scroll: "H" };
export type Tool = keyof typeof TOOL_KEYS;
export const TOOLS = Object.keys(TOOL_KEYS) as Tool[];

function icon(name: keyof typeof ICONS): HTMLElement {
  const innerHTML = tag("svg", { viewBox: "0 0 24 24" }, tag("path", { d: ICONS[name] }));
  return make("span", { className: "painter-icon", ariaHidden: "true", innerHTML });
}

export function iconButton(
  name: keyof typeof ICONS,
  keys: string,
  onclick: () => void,
): HTMLButtonElement {
  const title = `${name} (${keys})`;
  return make("button", { type: "button", ariaLabel: name, title, onclick }, icon(name));
}

function group(className: string, ariaLabel: string): HTMLElement {
  return make("div", { className, role: "radiogroup", ariaLabel });
}

function choice(name: string, value: string, title: string, onclick: () => void): HTMLElement {
  const input = make("input", { type: "radio", name, value, ariaLabel: title, onclick });
  return make("label", { title }, input);
}

export class Toolbox {
  readonly tools = group("painter-tools", "Tool");
  readonly swatches = group("painter-colors", "Colour");
  tool: Tool = "Pencil";
  /** One that is picked from a picture need not be among the colours. */
  pixel = CLEAR;
  private colors: Color[] = [];

  constructor(private readonly changed: () => void) {
    for (const tool of TOOLS) {
      const label = choice(
        "painter-tool",
        tool,
        `${tool} (${TOOL_KEYS[tool]}${tool === "Pick" ? ", or Alt and a click" : ""})`,
        () => {
          this.choose(tool);
        },
      );
      label.append(icon(tool), make("span", {}, tool));
      this.tools.append(label);
    }
  }

  offer(colors: Color[]): void {
    const key = JSON.stringify(colors);
    if (this.swatches.dataset.key === key) return;
    this.colors = [{ name: "clear", pixel: CLEAR }, ...colors];
    refill(this.swatches, key, () =>
      this.colors.map(({ name, pixel }) => {
        const title = pixel === CLEAR ? name : `${name} ${hexOf(pixel)}`;
        const label = choice("painter-color", `${pixel}`, title, () => {
          this.dip(pixel);
        });
        label.style.setProperty("--color", hexOf(pixel));
        return label;
      }),
    );
    const isKept = colors.some(({ pixel }) => pixel === this.pixel);
    // In the default palette this is red, which shows on any ground.
    if (!isKept) this.pixel = (colors[8] ?? colors.at(-1))?.pixel ?? CLEAR;
    this.choose(this.tool);
  }

  nameOf(pixel: number): string {
    return this.colors.find((color) => color.pixel === pixel)?.name ?? hexOf(pixel);
  }

  choose(tool: Tool): void {
    this.tool = tool;
    const inputs = [this.tools, this.swatches].flatMap((each) => [
      ...each.querySelectorAll("input"),
    ]);
    for (const input of inputs) input.checked = [tool, `${this.pixel}`].includes(input.value);
    this.changed();
  }

  /** Someone who takes a colour means to paint with it. */
  dip(pixel: number): void {
    this.pixel = pixel;
    this.choose(this.tool === "Fill" ? "Fill" : "Pencil");
  }

  dipNext(step: number): void {
    const pixels = [...new Set(this.colors.map(({ pixel }) => pixel))];
    this.dip(pixels.at((pixels.indexOf(this.pixel) + step) % pixels.length) ?? CLEAR);
  }
}
