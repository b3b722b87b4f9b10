// A panel drawn as the module that it is sold on. Lengths are millimetres.
import type { Panel } from "./catalog";
import { litSize, type Look, lookOf, tabOf } from "./modules";
import { type Box, circle, grown, line, picture, rect, tag, text } from "./svg";

const PIN_PITCH = 2.54;
const GOLD = "#dcb55a";
const SILK = "#f1eee4";

function mountingHoles(board: Box): string {
  const { x, y, width, height } = grown(board, -2);
  return [x, x + width]
    .flatMap((cx) =>
      [y, y + height].map((cy) => circle(cx, cy, 1.4, GOLD) + circle(cx, cy, 0.95, "#b9b4a6")),
    )
    .join("");
}

function header(look: Look, board: Box): string {
  const y = look.headerOnTop ? board.y + 1.7 : board.y + board.height - 1.7;
  const labelY = y + (look.headerOnTop ? 2.35 : -1.6);
  const pins = look.header.map((name, index) => {
    const x = (index - (look.header.length - 1) / 2) * PIN_PITCH;
    const squeeze = name.length > 3 ? { textLength: 2.3, lengthAdjust: "spacingAndGlyphs" } : {};
    return [
      circle(x, y, 0.95, "#8d949e"),
      circle(x - 0.08, y - 0.1, 0.75, "#d9dee4"),
      rect({ x: x - 0.3, y: y - 0.3, width: 0.6, height: 0.6 }, GOLD),
      text(x, labelY, name, { fill: SILK, "font-size": 1.15, ...squeeze }),
    ].join("");
  });
  return pins.join("");
}

function tftGlass(panel: Panel, lit: Box): string {
  const frame = { ...grown(lit, 1.7), height: lit.height + 5.6 };
  const tab = tabOf(panel);
  const pull = { x: frame.x + frame.width - 1, y: lit.y + 2, width: 3.6, height: 6 };
  return [
    rect({ ...frame, y: frame.y + 0.5 }, "#0005", 0.7),
    rect(frame, panel.description.includes("IPS") ? "#aab0b8" : "#ece9e0", 0.6),
    rect(grown(frame, -0.6), "#0b0c10", 0.2),
    rect(
      { x: frame.x + 0.6, y: lit.y + lit.height + 1.4, width: frame.width - 1.2, height: 1.9 },
      "#22252d",
    ),
    tab ? rect(pull, tab, 0.8, { stroke: "#fff6", "stroke-width": 0.15 }) : "",
  ].join("");
}

function oledGlass(lit: Box, board: Box): string {
  const below = board.y + board.height - (lit.y + lit.height);
  const glass = { ...grown(lit, 2), height: lit.height + 2 + below * 0.55 };
  const top = glass.y + glass.height - below * 0.2;
  const ribbon = { x: -6, y: top, width: 12, height: board.y + board.height - top };
  const tracks = Array.from(
    { length: 14 },
    (_, i) => `M${-5.2 + i * 0.8} ${top + 0.3}v${ribbon.height - 0.6}`,
  );
  return [
    rect({ ...glass, y: glass.y + 0.4 }, "#0005", 0.4),
    rect(glass, "#090b10", 0.3, { stroke: "#56627a", "stroke-width": 0.15 }),
    rect(ribbon, "#b9701c", 0.2),
    line(tracks.join(""), "#7c4710", 0.25),
    rect({ ...ribbon, height: ribbon.height * 0.35 }, "#15171c"),
  ].join("");
}

/** Where a box ends up when the module is mounted for this rotation. */
function mounted(box: Box, rotation: number): Box {
  if (rotation === 0) return box;
  const turned = { x: box.y, y: -box.x - box.width, width: box.height, height: box.width };
  return mounted(turned, rotation - 90);
}

/** Gives the drawing, its bounds, and the place of the lit area in it. */
export function drawModule(panel: Panel, rotation: number): { svg: string; view: Box; lit: Box } {
  const look = lookOf(panel);
  const [side, top, bottom] = look.margins;
  const size = litSize(panel);
  const lit = { x: -size.width / 2, y: -size.height / 2, ...size };
  const board = {
    x: lit.x - side,
    y: lit.y - top,
    width: lit.width + 2 * side,
    height: lit.height + top + bottom,
  };
  const isTft = panel.bus === "SPI";
  const captionY = look.headerOnTop ? board.y + board.height - 1.7 : board.y + 3;
  const caption = `${parseFloat(panel.description)}" ${panel.width}×${panel.height}`;
  const parts = [
    rect(board, look.color, 1.4),
    rect(grown(board, -0.15), "none", 1.3, { stroke: "#fff3", "stroke-width": 0.2 }),
    mountingHoles(board),
    header(look, board),
    isTft && bottom > 7 ? text(0, captionY, caption, { fill: SILK, "font-size": 1.7 }) : "",
    isTft ? tftGlass(panel, lit) : oledGlass(lit, board),
  ];
  const view = mounted(board, rotation);
  const drawing = tag("g", { transform: `rotate(${-rotation})` }, ...parts);
  return {
    svg: picture(view, { "aria-hidden": "true" }, drawing),
    view,
    lit: mounted(lit, rotation),
  };
}
