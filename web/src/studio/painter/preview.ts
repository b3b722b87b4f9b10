// The frames as they play, at their true size and enlarged, in colour and in one colour.
import { make, setText } from "../../base/dom";
import { contextOf, paint } from "../../base/pixels";
import type { Box } from "../../base/svg";
import type { Picture } from "./picture";
import { clamp, hexOf, type Point } from "./sheet";

/** As `wee_ticks() / 20` plays them. */
const FRAME_MS = 1000 / 6;
/** Of a larger frame, it shows the part round the cursor. */
const MOST = { width: 128, height: 64 };
const ENLARGED = { width: 80, height: 56 };

class Screen {
  readonly caption = make("figcaption");
  private readonly canvases = [make("canvas"), make("canvas")] as const;
  readonly glass = make("div", { ariaHidden: "true" }, ...this.canvases);
  readonly element = make("figure", {}, this.glass, this.caption);

  constructor(private readonly source: HTMLCanvasElement) {}

  draw({ x, y, width, height }: Box): void {
    for (const canvas of this.canvases) {
      Object.assign(canvas, { width, height });
      contextOf(canvas).drawImage(this.source, x, y, width, height, 0, 0, width, height);
    }
    const scale = Math.floor(Math.min(ENLARGED.width / width, ENLARGED.height / height, 6));
    this.canvases[1].hidden = scale < 2;
    this.canvases[1].style.width = `${width * scale}px`;
  }
}

export class Preview {
  readonly element: HTMLElement;
  private readonly monoSheet = make("canvas");
  private readonly mono = new Screen(this.monoSheet);
  private readonly color: Screen;
  private readonly plays = make("input", {
    type: "checkbox",
    checked: !matchMedia("(prefers-reduced-motion)").matches,
  });
  private readonly switch = make("label", { className: "switch" }, this.plays, "Play");
  private shown: { picture: Picture; cursor: Point } | undefined;
  private ticks = 0;
  private monoTimer = 0;
  private monoCostMs = 0;

  constructor(source: HTMLCanvasElement) {
    this.color = new Screen(source);
    this.color.caption.append("In colour");
    const parts = [this.color.element, this.mono.element, this.switch];
    this.element = make("div", { className: "painter-preview" }, ...parts);
    setInterval(() => {
      if (!this.element.offsetParent) return;
      this.ticks++;
      this.draw();
    }, FRAME_MS);
  }

  follow(picture: Picture, cursor: Point): void {
    this.shown = { picture, cursor };
    this.draw();
  }

  /** For after a change. On a large sheet that is slow, so it waits for a pause in the painting. */
  renew(picture: Picture): void {
    setText(this.mono.caption, picture.hasTwin ? "From its .mono.png" : "In one colour");
    this.color.glass.style.background = hexOf(picture.colors[0]?.pixel ?? 0);
    this.switch.hidden = picture.sheet.frames === 1 || picture.sheet.layout.isTiles;
    clearTimeout(this.monoTimer);
    this.monoTimer = window.setTimeout(() => {
      const start = performance.now();
      paint(this.monoSheet, picture.monoLook());
      this.monoCostMs = performance.now() - start;
      this.draw();
    }, 3 * this.monoCostMs);
  }

  private draw(): void {
    if (!this.shown) return;
    const { sheet } = this.shown.picture;
    const { cursor } = this.shown;
    const own = sheet.box(sheet.frameAt(cursor));
    const frame =
      this.plays.checked && !this.switch.hidden ? sheet.box(this.ticks % sheet.frames) : own;
    const width = Math.min(frame.width, MOST.width);
    const height = Math.min(frame.height, MOST.height);
    const x = frame.x + clamp(cursor.x - own.x - (width >> 1), 0, frame.width - width);
    const y = frame.y + clamp(cursor.y - own.y - (height >> 1), 0, frame.height - height);
    for (const screen of [this.color, this.mono]) screen.draw({ x, y, width, height });
  }
}
