// The module on the breadboard, and what its screen shows.
import type { Run } from "../virtual/run";
import { find, make, part } from "../base/dom";
import { drawReadyMade } from "../drawings/ready-made";
import { drawModule } from "../drawings/module-art";
import { contextOf, paint, toImage } from "../base/pixels";

const OLED_TINT = 0xbfeaff;
const SENT_TINT = 0xff2bd6;
const SENT_FADE_MS = 200;

function mix(from: number, to: number, share: number): number {
  const channel = (mask: number) => ((from & mask) * (1 - share) + (to & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

export class Screen {
  showsSent = false;

  private readonly holder = part("module");
  private readonly glass = find("glass", HTMLCanvasElement);
  private readonly unscaled = make("canvas");
  private sentAt = new Float64Array();

  mount(run: Run): void {
    const { svg, view, lit } = run.wiring.isReadyMade
      ? drawReadyMade(run.wiring, run.width / run.height)
      : drawModule(run.panel, run.rotation);
    part("module-art").innerHTML = svg;
    const shares = {
      shape: view.width / view.height,
      "glass-shape": run.width / run.height,
      left: (lit.x - view.x) / view.width,
      top: (lit.y - view.y) / view.height,
      width: lit.width / view.width,
    };
    for (const [name, share] of Object.entries(shares)) {
      this.holder.style.setProperty(`--${name}`, String(share));
    }
    this.glass.setAttribute("aria-label", `The game, on a ${run.panel.description}`);
    this.sentAt = new Float64Array(run.width * run.height).fill(-Infinity);
  }

  /** Returns whether anything shows. */
  draw(run: Run): boolean {
    const pixels = run.machine.pixels("glass");
    const isOled = !run.panel.hasColor;
    const shows = pixels.some((pixel) => pixel !== pixels[0]);
    if (isOled) {
      const lit = mix(
        0,
        OLED_TINT,
        0.45 + 0.55 * Math.min(run.machine.call("brightness") / 200, 1),
      );
      for (let i = 0; i < pixels.length; i++) pixels[i] &&= lit;
    }
    if (this.showsSent) this.markSent(run, pixels);
    this.enlarge(paint(this.unscaled, toImage(pixels, run.width)), isOled);
    return shows;
  }

  private markSent(run: Run, pixels: Uint32Array): void {
    const now = performance.now();
    run.machine.bytes("take_sent").forEach((sent, i) => {
      if (sent) this.sentAt[i] = now;
      const glow = 1 - (now - (this.sentAt[i] ?? 0)) / SENT_FADE_MS;
      if (glow > 0) pixels[i] = mix(pixels[i] ?? 0, SENT_TINT, 0.7 * glow);
    });
  }

  /** Scales by a whole number and lets the browser shrink that a little, so pixels stay even. */
  private enlarge(picture: HTMLCanvasElement, isOled: boolean): void {
    const scale = Math.max(
      1,
      Math.ceil((this.glass.clientWidth * devicePixelRatio) / picture.width),
    );
    const [width, height] = [picture.width * scale, picture.height * scale];
    if (this.glass.width !== width || this.glass.height !== height) {
      Object.assign(this.glass, { width, height });
    }
    const context = contextOf(this.glass);
    context.imageSmoothingEnabled = false;
    context.drawImage(picture, 0, 0, width, height);
    if (scale < 5) return; // finer gaps would shimmer
    context.fillStyle = isOled ? "#0004" : "#0002";
    for (let x = scale - 1; x < width; x += scale) context.fillRect(x, 0, 1, height);
    for (let y = scale - 1; y < height; y += scale) context.fillRect(0, y, width, 1);
  }
}
