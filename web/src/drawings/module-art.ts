// A panel drawn as the module that it is sold on. Lengths are millimetres.
import type { Panel } from "../virtual/catalog";
import { litSize, type Look, lookOf } from "./modules";
import { type Box, circle, grown, line, picture, rect, tag, text } from "../base/svg";

const PIN_PITCH = 2.54;
const GOLD = "#dcb55a";
const SILK = "#f1eee4";

/** In each corner that the glass and the header leave free. */
function mountingHoles(look: Look, board: Box): string {
  if (look.headerAt === "left") return "";
  const { x, y, width, height } = grown(board, -2);
  const headerY = look.headerAt === "top" ? y : y + height;
  const isCrowded = look.header.length * PIN_PITCH > width - 3;
  return [y, y + height]
    .filter((cy) => cy !== headerY || !isCrowded)
    .flatMap((cy) =>
      [x, x + width].map((cx) => circle(cx, cy, 1.4, GOLD) + circle(cx, cy, 0.95, "#b9b4a6")),
    )
    .join("");
}

function header(look: Look, board: Box): string {
  const pins = look.header.map((name, index) => {
    const along = (index - (look.header.length - 1) / 2) * PIN_PITCH;
    const { x, y, labelX, labelY } = {
      top: { x: along, y: board.y + 1.7, labelX: 0, labelY: 2.35 },
      bottom: { x: along, y: board.y + board.height - 1.7, labelX: 0, labelY: -1.6 },
      left: { x: board.x + 1.7, y: -along, labelX: 2.45, labelY: 0.4 },
    }[look.headerAt];
    const squeeze = name.length > 3 ? { textLength: 2.3, lengthAdjust: "spacingAndGlyphs" } : {};
    return [
      circle(x, y, 0.95, "#8d949e"),
      circle(x - 0.08, y - 0.1, 0.75, "#d9dee4"),
      rect({ x: x - 0.3, y: y - 0.3, width: 0.6, height: 0.6 }, GOLD),
      text(x + labelX, y + labelY, name, { fill: SILK, "font-size": 1.15, ...squeeze }),
    ].join("");
  });
  return pins.join("");
}

function tftGlass(panel: Panel, lit: Box): string {
  const frame = { ...grown(lit, 1.7), height: lit.height + 5.6 };
  const { tab, isIps } = lookOf(panel);
  const pull = { x: frame.x + frame.width - 1, y: lit.y + 2, width: 3.6, height: 6 };
  return [
    rect({ ...frame, y: frame.y + 0.5 }, "#0005", 0.7),
    rect(frame, isIps ? "#aab0b8" : "#ece9e0", 0.6),
    rect(grown(frame, -0.6), "#0b0c10", 0.2),
    rect(
      { x: frame.x + 0.6, y: lit.y + lit.height + 1.4, width: frame.width - 1.2, height: 1.9 },
      "#22252d",
    ),
    tab ? rect(pull, tab, 0.8, { stroke: "#fff6", "stroke-width": 0.15 }) : "",
  ].join("");
}

/** Drawn with its ribbon at the bottom. */
function oledGlass(lit: Box, board: Box, ribbonWidth: number): string {
  const below = board.y + board.height - (lit.y + lit.height);
  const sheet = { ...grown(lit, 2), height: lit.height + 2 + below * 0.55 };
  const top = sheet.y + sheet.height - below * 0.2;
  const ribbon = {
    x: -ribbonWidth / 2,
    y: top,
    width: ribbonWidth,
    height: board.y + board.height - top,
  };
  const tracks = Array.from(
    { length: ribbonWidth / 0.8 - 1 },
    (_, i) => `M${ribbon.x + (i + 1) * 0.8} ${top + 0.3}v${ribbon.height - 0.6}`,
  );
  return [
    rect({ ...sheet, y: sheet.y + 0.4 }, "#0005", 0.4),
    rect(sheet, "#090b10", 0.3, { stroke: "#56627a", "stroke-width": 0.15 }),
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

function glass(panel: Panel, lit: Box, board: Box): string {
  if (panel.hasColor) return tftGlass(panel, lit);
  if (lookOf(panel).headerAt !== "left") return oledGlass(lit, board, 12);
  return tag(
    "g",
    { transform: "rotate(-90)" },
    oledGlass(mounted(lit, 270), mounted(board, 270), 8),
  );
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
  const isTft = panel.hasColor;
  const captionY = look.headerAt === "top" ? board.y + board.height - 1.7 : board.y + 3;
  const caption = `${look.inches}" ${panel.width}×${panel.height}`;
  const parts = [
    rect(board, look.color, 1.4),
    rect(grown(board, -0.15), "none", 1.3, { stroke: "#fff3", "stroke-width": 0.2 }),
    mountingHoles(look, board),
    header(look, board),
    isTft && bottom > 7 ? text(0, captionY, caption, { fill: SILK, "font-size": 1.7 }) : "",
    glass(panel, lit, board),
  ];
  const view = mounted(board, rotation);
  const drawing = tag("g", { transform: `rotate(${-rotation})` }, ...parts);
  return {
    svg: picture(view, { "aria-hidden": "true" }, drawing),
    view,
    lit: mounted(lit, rotation),
  };
}
