// A small painter for a project's PNGs.
import { make, reasonOf, say, setText } from "../../base/dom";
import { Converter } from "../art/converter";
import { loadPng } from "../art/png";
import type { Files } from "../project/files";
import { Easel } from "./easel";
import { type Changed, Picture } from "./picture";
import { Preview } from "./preview";
import { clamp, CLEAR, type Point } from "./sheet";
import { iconButton, type Tool, TOOL_KEYS, Toolbox, TOOLS } from "./toolbox";

/** Keys are in braces. */
const HELP =
  "Arrows move, {Space} paints, {[} {]} change the colour and {,} {.} the frame. " +
  "A right click erases.";
const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
const SHIFTED_STEP = 8;
const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;
const KEYBOARD = "keyboard";

/** From the press of a pointer or of Space until it lifts. */
interface Stroke {
  by: number | typeof KEYBOARD;
  tool: Tool;
  last: Point;
  hasPainted: boolean;
}

export async function blankPicture(width: number, height: number): Promise<Uint8Array> {
  return (await loadPng()).encode(new ImageData(width, height));
}

export class Painter {
  private readonly easel = new Easel();
  private readonly preview = new Preview(this.easel.canvas);
  private readonly toolbox = new Toolbox(() => {
    this.easel.element.dataset.tool = this.toolbox.tool;
  });
  private readonly buttons = {
    undo: iconButton("Undo", "Ctrl+Z", this.travel.bind(this, "undo")),
    redo: iconButton("Redo", "Ctrl+Y", this.travel.bind(this, "redo")),
    out: iconButton("Zoom out", "-", this.zoom.bind(this, -1)),
    in: iconButton("Zoom in", "+", this.zoom.bind(this, 1)),
    before: iconButton("Frame before", ",", this.stepFrame.bind(this, -1)),
    next: iconButton("Next frame", ".", this.stepFrame.bind(this, 1)),
    add: make("button", { type: "button", onclick: this.resize.bind(this, "withCopyOf") }),
    remove: make("button", { type: "button", onclick: this.resize.bind(this, "without") }),
  };
  private readonly frameCount = make("span", { className: "painter-count" });
  private readonly frames = make("div", { className: "painter-frames" });
  private readonly uncut = make("span");
  private readonly status = make("span", { className: "painter-status" });
  private readonly problem = make("p", { className: "message", role: "alert" });
  private readonly body = make("div", { className: "painter-body", hidden: true });

  private wanted: { path: string; files: Files } | undefined;
  private picture: Picture | undefined;
  private cursor: Point = { x: 0, y: 0 };
  private stroke: Stroke | undefined;

  constructor(
    root: HTMLElement,
    private readonly changed: Changed,
  ) {
    const { undo, redo, out, before, next, add, remove } = this.buttons;
    const row = (...parts: Node[]) => make("div", { className: "painter-row" }, ...parts);
    const help = HELP.split(/[{}]/).map((text, i) => (i % 2 ? make("kbd", {}, text) : text));
    this.frames.append(before, this.frameCount, next, add, remove);
    this.uncut.append("For frames, end its name with their size, as in hero_8x8.png. ");
    this.preview.element.append(this.status);
    this.body.append(
      row(this.toolbox.tools, make("div", {}, undo, redo, out, this.buttons.in)),
      this.toolbox.swatches,
      this.easel.element,
      this.preview.element,
      row(this.frames, make("div", { id: "painter-help" }, this.uncut, ...help)),
    );
    this.easel.element.setAttribute("aria-describedby", "painter-help");
    root.replaceChildren(make("div", { className: "painter" }, this.problem, this.body));
    this.followPointers();
    this.followKeys();
  }

  show(path: string, files: Files): void {
    if (path !== this.picture?.path) this.picture = this.stroke = undefined;
    const wanted = (this.wanted = { path, files });
    this.open(wanted).catch((error: unknown) => {
      if (this.wanted !== wanted) return;
      this.picture = this.stroke = undefined;
      this.body.hidden = true;
      say(this.problem, reasonOf(error), true);
    });
  }

  private async open(wanted: { path: string; files: Files }): Promise<void> {
    const picture = this.picture ?? new Picture(wanted.path, await Converter.start(), this.changed);
    if (this.wanted !== wanted) return;
    picture.open(wanted.files);
    say(this.problem, "");
    this.body.hidden = false;
    if (picture !== this.picture) {
      this.cursor = { x: 0, y: 0 };
      this.easel.clear();
    }
    this.picture = picture;
    this.toolbox.offer(picture.colors);
    this.redraw(picture);
  }

  // ---- Showing ----

  private redraw(picture: Picture): void {
    const { width, height } = picture.sheet.image;
    this.easel.element.ariaLabel = `${picture.path}, ${width} by ${height} pixels`;
    this.easel.show(picture.sheet);
    this.update(picture);
  }

  private update(picture: Picture): void {
    const { sheet, history } = picture;
    const { undo, redo, add, remove } = this.buttons;
    const unit =
      sheet.across.count > 1 && sheet.down.count > 1
        ? "row"
        : sheet.layout.isTiles
          ? "tile"
          : "frame";
    // A button that is truly disabled would lose the focus.
    undo.ariaDisabled = String(history.undo.length === 0);
    redo.ariaDisabled = String(history.redo.length === 0);
    add.ariaDisabled = String(!sheet.canGrow);
    remove.ariaDisabled = String(!sheet.canShrink);
    remove.hidden = sheet.layout.isTiles;
    setText(add, `Add a ${unit}`);
    setText(remove, `Remove ${unit}`);
    add.title = `Puts a copy of this ${unit} at the end`;
    this.frames.hidden = !sheet.isCut;
    this.uncut.hidden = sheet.isCut;
    this.preview.renew(picture);
    this.moveTo(this.cursor);
  }

  private moveTo(point: Point): void {
    if (!this.picture) return;
    const { sheet } = this.picture;
    const x = clamp(point.x, 0, sheet.image.width - 1);
    const y = clamp(point.y, 0, sheet.image.height - 1);
    const frame = sheet.frameAt((this.cursor = { x, y }));
    this.easel.markFrame(sheet.box(frame));
    this.preview.follow(this.picture, this.cursor);
    // As a game numbers them.
    setText(this.frameCount, sheet.layout.isTiles ? `Tile ${frame + 1}` : `Frame ${frame}`);
    this.describe(this.cursor);
  }

  private describe({ x, y }: Point): void {
    const sheet = this.picture?.sheet;
    if (!sheet?.has({ x, y })) return;
    setText(this.status, `${x}, ${y}: ${this.toolbox.nameOf(sheet.get(x, y))}`);
    this.easel.markPixel({ x, y });
  }

  // ---- Commands ----

  private travel(way: "undo" | "redo"): void {
    if (!this.picture) return;
    this.endStroke();
    this.picture.travel(way);
    this.redraw(this.picture);
  }

  private zoom(steps: number): void {
    this.easel.zoomBy(steps, this.cursor);
  }

  private goToFrame(frame: number): void {
    if (!this.picture) return;
    const { sheet } = this.picture;
    const from = sheet.box(sheet.frameAt(this.cursor));
    const to = sheet.box((frame + sheet.frames) % sheet.frames);
    this.endStroke();
    this.moveTo({ x: this.cursor.x - from.x + to.x, y: this.cursor.y - from.y + to.y });
    this.easel.reveal(to);
  }

  private stepFrame(step: number): void {
    this.goToFrame((this.picture?.sheet.frameAt(this.cursor) ?? 0) + step);
  }

  private resize(change: "withCopyOf" | "without"): void {
    const { picture } = this;
    if (!picture?.sheet[change === "without" ? "canShrink" : "canGrow"]) return;
    const firstNew = picture.sheet.frames;
    try {
      picture.resize(change, this.cursor);
    } catch {
      say(this.problem, "This picture's twin cannot be read. Replace or delete it first.", true);
      return;
    }
    this.redraw(picture);
    if (change === "withCopyOf") this.goToFrame(firstNew);
  }

  // ---- Strokes ----

  private beginStroke(by: Stroke["by"], tool: Tool, at: Point): void {
    this.stroke = { by, tool, last: at, hasPainted: false };
    const sheet = this.picture?.sheet;
    if (tool === "Fill" && sheet?.fill(at, this.toolbox.pixel)) {
      this.stroke.hasPainted = true;
      this.easel.redraw(sheet.box(sheet.frameAt(at)));
    }
    this.continueStroke(at);
  }

  private continueStroke(to: Point): void {
    const { stroke, picture } = this;
    if (!stroke || !picture) return;
    const { tool, last } = stroke;
    stroke.last = to;
    if (tool === "Pick" && picture.sheet.has(to)) this.toolbox.dip(picture.sheet.get(to.x, to.y));
    const pixel = tool === "Eraser" ? CLEAR : this.toolbox.pixel;
    if ((tool === "Pencil" || tool === "Eraser") && picture.sheet.line(last, to, pixel)) {
      stroke.hasPainted = true;
      this.easel.redraw({
        x: Math.min(last.x, to.x),
        y: Math.min(last.y, to.y),
        width: Math.abs(last.x - to.x) + 1,
        height: Math.abs(last.y - to.y) + 1,
      });
    }
    this.moveTo(to);
  }

  private endStroke(): void {
    const { stroke, picture } = this;
    this.stroke = undefined;
    if (!stroke?.hasPainted || !picture) return;
    picture.keep();
    this.update(picture);
  }

  private cancelStroke(): void {
    this.stroke = undefined;
    if (!this.picture) return;
    this.picture.revert();
    this.redraw(this.picture);
  }

  private followPointers(): void {
    const { paper, element } = this.easel;
    let held: Point = { x: 0, y: 0 };
    paper.onpointerdown = (event) => {
      held = event;
      // A second finger means to scroll or to zoom, so what the first has done was not meant.
      if (!event.isPrimary && this.stroke) this.cancelStroke();
      if (!event.isPrimary || this.stroke || ![MAIN_BUTTON, RIGHT_BUTTON].includes(event.button))
        return;
      paper.setPointerCapture(event.pointerId);
      const plain = event.altKey ? "Pick" : this.toolbox.tool;
      const tool = event.button === RIGHT_BUTTON ? "Eraser" : plain;
      this.status.ariaLive = "off";
      this.beginStroke(event.pointerId, tool, this.easel.pointAt(event));
    };
    paper.onpointermove = (event) => {
      const at = this.easel.pointAt(event);
      if (this.stroke?.by !== event.pointerId) this.describe(at);
      else if (this.stroke.tool === "Scroll") element.scrollBy(held.x - event.x, held.y - event.y);
      else this.continueStroke(at);
      held = event;
    };
    paper.onpointerup = ({ pointerId }) => {
      if (this.stroke?.by === pointerId) this.endStroke();
    };
    paper.onpointercancel = ({ pointerId }) => {
      if (this.stroke?.by === pointerId) this.cancelStroke();
    };
    paper.oncontextmenu = () => false;
  }

  private followKeys(): void {
    const { element } = this.easel;
    this.body.onkeydown = (event) => {
      const isUsed = (event.target === element && this.paintByKey(event)) || this.command(event);
      // This also keeps it from the game on the virtual board.
      if (isUsed) event.preventDefault();
    };
    element.onkeyup = ({ key }) => {
      if (this.stroke?.by === KEYBOARD && [" ", "Enter"].includes(key)) this.endStroke();
    };
    element.onblur = () => {
      this.endStroke();
    };
  }

  private paintByKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const arrow = ARROWS.get(key);
    if (ctrlKey || metaKey || altKey || !(arrow || key === " " || key === "Enter")) return false;
    this.status.ariaLive = "polite";
    if (arrow) {
      const step = shiftKey ? SHIFTED_STEP : 1;
      this.moveTo({ x: this.cursor.x + arrow.x * step, y: this.cursor.y + arrow.y * step });
      if (this.stroke?.by === KEYBOARD) this.continueStroke(this.cursor);
    } else if (!this.stroke) {
      this.beginStroke(KEYBOARD, this.toolbox.tool, this.cursor);
    }
    this.easel.reveal({ ...this.cursor, width: 1, height: 1 });
    return true;
  }

  private command({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const letter = key.toUpperCase();
    const tool = TOOLS.find((each) => TOOL_KEYS[each] === letter);
    // Many keyboards type [ and ] with Alt, or with Ctrl and Alt.
    if ((ctrlKey || metaKey) && !altKey) {
      if (letter !== "Z" && letter !== "Y") return false;
      this.travel(letter === "Z" && !shiftKey ? "undo" : "redo");
    } else if (tool && !altKey) this.toolbox.choose(tool);
    else if (key === "[" || key === "]") this.toolbox.dipNext(key === "[" ? -1 : 1);
    else if (key === "," || key === ".") this.stepFrame(key === "," ? -1 : 1);
    else if (["-", "+", "="].includes(key)) this.zoom(key === "-" ? -1 : 1);
    else return false;
    return true;
  }
}
