// Sketches of the ready-made boards, as they are held. They are for recognising, and not to scale.
import { type Box, circle, grown, picture, rect } from "../base/svg";
import type { Wiring } from "../virtual/catalog";

interface Look {
  color: string;
  /** Beside, above and below a screen whose longer side is 100. */
  margins: [side: number, top: number, bottom: number];
  /** It is in a case, and so shows no pins. */
  isCased?: boolean;
  /** Each as a share of the width, a distance below the screen, and a radius. */
  buttons: [across: number, down: number, radius: number][];
  sockets?: number;
}

const BLACK = "#1f232b";
const YELLOW = "#e3b714";
const GOLD = "#dcb55a";
const STEEL = "#c3c9d2";

const plain: Look = { color: BLACK, margins: [12, 12, 26], buttons: [[0.2, 14, 5]] };
const stick: Look = {
  color: "#f0641e",
  margins: [9, 12, 42],
  isCased: true,
  buttons: [[0.5, 21, 11]],
};
const yellow: Look = { color: YELLOW, margins: [8, 14, 18], buttons: [] };
const heltec: Look = { ...plain, color: "#eef0f2", margins: [16, 16, 22] };

const looks: Record<string, Look> = {
  "t-display": {
    ...plain,
    margins: [11, 14, 28],
    buttons: [
      [0.22, 16, 6],
      [0.78, 16, 6],
    ],
  },
  cyd: yellow,
  "cyd-2usb": { ...yellow, sockets: 2 },
  m5stack: {
    color: "#3a3e46",
    margins: [11, 16, 32],
    isCased: true,
    sockets: 0,
    buttons: [
      [0.27, 17, 7],
      [0.5, 17, 7],
      [0.73, 17, 7],
    ],
  },
  "m5stickc-plus": stick,
  "m5stickc-plus2": { ...stick, color: "#f2b81c" },
  "odroid-go": {
    color: "#b9cdd6",
    margins: [11, 12, 62],
    isCased: true,
    sockets: 0,
    buttons: [
      [0.13, 33, 6],
      [0.33, 33, 6],
      [0.23, 21, 6],
      [0.23, 45, 6],
      [0.7, 39, 7],
      [0.86, 28, 7],
    ],
  },
  "feather-tft": {
    ...plain,
    margins: [10, 12, 30],
    buttons: [
      [0.25, 13, 5],
      [0.5, 13, 5],
      [0.75, 13, 5],
    ],
  },
  "heltec-v2": heltec,
  "heltec-v3": {
    ...heltec,
    buttons: [
      [0.2, 12, 5],
      [0.8, 12, 5],
    ],
  },
  "lolin-oled": { ...plain, margins: [22, 14, 22] },
  "c3-042": {
    ...plain,
    margins: [14, 20, 34],
    buttons: [
      [0.2, 19, 8],
      [0.8, 19, 8],
    ],
  },
};

function pinRows(body: Box): string {
  const count = Math.floor((body.height - 10) / 9);
  return [body.x + 3, body.x + body.width - 3]
    .flatMap((x) =>
      Array.from({ length: count }, (_, i) => circle(x, body.y + 9 + 9 * i, 1.7, GOLD)),
    )
    .join("");
}

/** `shape` is the picture's width over its height; by default as the board is usually held. */
export function drawReadyMade(
  wiring: Wiring,
  shape = usualShape(wiring),
): { svg: string; view: Box; lit: Box } {
  const { color, margins, isCased, buttons, sockets = 1 } = looks[wiring.name] ?? plain;
  const [side, top, bottom] = margins;
  const lit = {
    x: side,
    y: top,
    width: 100 * Math.min(shape, 1),
    height: 100 / Math.max(shape, 1),
  };
  const body = { x: 0, y: 0, width: lit.width + 2 * side, height: lit.height + top + bottom };
  const view = { ...body, height: body.height + 2 };
  const socket = (i: number) => ({
    x: (body.width * (i + 1)) / (sockets + 1) - 9,
    y: body.height - 6,
    width: 18,
    height: 8,
  });
  const svg = picture(
    view,
    { "aria-hidden": "true" },
    rect(body, color, isCased ? 10 : 4),
    rect(grown(body, -0.5), "none", isCased ? 10 : 4, { stroke: "#0005" }),
    isCased ? "" : pinRows(body),
    ...Array.from({ length: sockets }, (_, i) => rect(socket(i), STEEL, 2)),
    rect(grown(lit, 2.5), "#0b0c10", 2),
    rect(lit, wiring.panel.hasColor ? "#27508f" : "#10212c"),
    ...buttons.map(([across, down, radius]) => {
      const [x, y] = [across * body.width, top + lit.height + down];
      return (
        circle(x, y, radius, "#0007") + circle(x, y - 0.6, radius - 1, isCased ? "#4a4f59" : STEEL)
      );
    }),
  );
  return { svg, view, lit };
}

function usualShape({ panel, byChip }: Wiring): number {
  const isOnItsSide = Number([...byChip.values()][0]?.get("rotation") ?? 0) % 180 !== 0;
  return isOnItsSide ? panel.height / panel.width : panel.width / panel.height;
}
