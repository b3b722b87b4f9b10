// The enlarged picture, with its grid, its frames and the cursor.
import { make } from "../../base/dom";
import { contextOf, paint } from "../../base/pixels";
import { type Box, tag } from "../../base/svg";
import { clamp, type Point, type Sheet } from "./sheet";

const ZOOMS = [1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48];
const GRID_ZOOM_MIN = 6;
const EASY_ZOOM = 16;
const WHEEL_STEP = 20;
/** Round the picture, as in the style sheet. */
const PADDING = 12;

function gridOf({ width, height }: ImageData): string {
  let path = "";
  for (let x = 1; x < width; x++) path += `M${x} 0v${height}`;
  for (let y = 1; y < height; y++) path += `M0 ${y}h${width}`;
  return path;
}

/** Each column and each row of frames is outlined. */
function framesOf({ across, down, image }: Sheet): string {
  let path = "";
  for (let i = 0; i < across.count; i++) {
    path += `M${across.start(i)} 0v${image.height}m${across.size} 0V0`;
  }
  for (let i = 0; i < down.count; i++) {
    path += `M0 ${down.start(i)}h${image.width}m0 ${down.size}H0`;
  }
  return path;
}

function place(element: HTMLElement, box: Box): void {
  for (const [name, value] of Object.entries(box))
    element.style.setProperty(`--${name}`, `${value}`);
}

export class Easel {
  readonly canvas = make("canvas");
  private readonly lines = make("div");
  private readonly frame = make("div", { className: "easel-frame" });
  private readonly cursor = make("div", { className: "easel-cursor" });
  readonly paper = make(
    "div",
    { className: "easel-paper", ariaHidden: "true" },
    this.canvas,
    this.lines,
    this.frame,
    this.cursor,
  );
  readonly element = make(
    "div",
    { className: "easel", tabIndex: 0, role: "application" },
    this.paper,
  );
  private sheet: Sheet | undefined;
  private zoom = 1;
  private fits = true;

  constructor() {
    new ResizeObserver(() => {
      if (this.fits) this.fit();
    }).observe(this.element, { box: "border-box" });
    // A pinch on a touchpad comes as many small turns of the wheel, with Ctrl.
    let turned = 0;
    this.element.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < WHEEL_STEP) return;
      this.zoomBy(-Math.sign(turned), this.pointAt(event));
      turned = 0;
    };
  }

  /** Forgets how the last picture was zoomed and scrolled. */
  clear(): void {
    this.fits = true;
    this.element.scrollTo(0, 0);
  }

  show(sheet: Sheet): void {
    const { width, height } = sheet.image;
    this.sheet = sheet;
    paint(this.canvas, sheet.image);
    place(this.paper, { x: 0, y: 0, width, height });
    this.lines.innerHTML = tag(
      "svg",
      { viewBox: `0 0 ${width} ${height}` },
      tag("path", { class: "easel-grid", d: gridOf(sheet.image) }),
      tag("path", { class: "easel-frames", d: sheet.frames > 1 ? framesOf(sheet) : "" }),
    );
    this.frame.hidden = sheet.frames === 1;
    if (this.fits) this.fit();
  }

  redraw({ x, y, width, height }: Box): void {
    if (this.sheet)
      contextOf(this.canvas).putImageData(this.sheet.image, 0, 0, x, y, width, height);
  }

  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.paper.getBoundingClientRect();
    return {
      x: Math.floor((clientX - left) / this.zoom),
      y: Math.floor((clientY - top) / this.zoom),
    };
  }

  markFrame(frame: Box): void {
    place(this.frame, frame);
  }

  markPixel(pixel: Point): void {
    place(this.cursor, { ...pixel, width: 1, height: 1 });
  }

  /** Scrolls no more than it must, and never the page. */
  reveal({ x, y, width, height }: Box): void {
    const { element, zoom } = this;
    const scroll = (now: number, start: number, size: number, room: number) =>
      Math.min(Math.max(now, (start + size) * zoom + 2 * PADDING - room), start * zoom);
    element.scrollTo(
      scroll(element.scrollLeft, x, width, element.clientWidth),
      scroll(element.scrollTop, y, height, element.clientHeight),
    );
  }

  /** Keeps the pixel `about` where it is. */
  zoomBy(steps: number, about: Point): void {
    const screenPlace = () => {
      const { left, top } = this.paper.getBoundingClientRect();
      return { x: left + (about.x + 0.5) * this.zoom, y: top + (about.y + 0.5) * this.zoom };
    };
    const before = screenPlace();
    this.fits = false;
    this.setZoom(ZOOMS[clamp(ZOOMS.indexOf(this.zoom) + steps, 0, ZOOMS.length - 1)] ?? 1);
    const after = screenPlace();
    this.element.scrollBy(after.x - before.x, after.y - before.y);
  }

  /** The whole sheet, unless that makes a frame too small to paint. */
  private fit(): void {
    if (!this.sheet) return;
    const { image, across, down } = this.sheet;
    const { offsetWidth, offsetHeight } = this.element;
    const fitting = (width: number, height: number) =>
      Math.min((offsetWidth - 2 * PADDING) / width, (offsetHeight - 2 * PADDING) / height);
    const most = Math.max(
      fitting(image.width, image.height),
      Math.min(fitting(across.size, down.size), EASY_ZOOM),
    );
    this.setZoom(ZOOMS.filter((zoom) => zoom <= most).pop() ?? 1);
  }

  private setZoom(zoom: number): void {
    this.zoom = zoom;
    this.paper.style.setProperty("--zoom", `${zoom}px`);
    this.paper.classList.toggle("is-small", zoom < GRID_ZOOM_MIN);
  }
}
