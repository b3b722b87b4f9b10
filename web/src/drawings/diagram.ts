// A wiring as a picture.
import { circle, grown, line, picture, rect, text } from "../base/svg";
import { chipTitle, type Panel } from "../virtual/catalog";
import { GROUND, otherParts, panelWires, type Part, type Pins, type Wire } from "./connections";
import { lookOf } from "./modules";

const WIDTH = 600;
const TOP = 112;
const PITCH = 28;
const PART_PITCH = 62;
const BOARD_X = 178; // of the pads on the dev board
const PANEL_X = 312;
const PART_X = 352;
const RAIL_X = 570;
const SILK = "#f4f1e8";
const INK = "#2a2d34";
const GOLD = "#e2bb5c";

const pad = (x: number, y: number) => circle(x, y, 8, GOLD) + circle(x, y, 4, "#3b2f12");

function boardPad(y: number, label: string): string {
  return pad(BOARD_X, y) + text(BOARD_X - 16, y + 5, label, { fill: SILK, "text-anchor": "end" });
}

function devBoard(chip: string, bottom: number): string {
  const aerial = "M62 34v-12h14v12h14v-12h14v12h14v-12h14v12h14v-12h14v12";
  return [
    rect({ x: 84, y: bottom - 14, width: 54, height: 24 }, "#aeb4bf", 4),
    rect({ x: 24, y: 14, width: 172, height: bottom - 14 }, "#20242c", 10),
    line(aerial, GOLD, 2),
    rect({ x: 52, y: 42, width: 118, height: 48 }, "#c9ced6", 4),
    text(111, 72, chipTitle(chip), { fill: INK, "font-size": 18 }),
  ].join("");
}

function panelBody(panel: Panel, bottom: number): string {
  const glass = { x: 436, y: 44, width: 132, height: bottom - 62 };
  const [x, y] = [glass.x + glass.width / 2, glass.y + glass.height / 2];
  return [
    rect({ x: PANEL_X - 18, y: 26, width: 290, height: bottom - 26 }, lookOf(panel).color, 10),
    rect(grown(glass, 4), panel.hasColor ? "#e6e3da" : "#39404d", 4),
    rect(glass, "#07090d", 2),
    text(x, y - 14, panel.name.replace(/-.*/, "").toUpperCase(), {
      fill: "#9fe3ff",
      "font-size": 18,
    }),
    text(x, y + 10, `${panel.width}×${panel.height}`, { fill: "#9fe3ff" }),
    text(x, y + 32, panel.bus, { fill: "#8d97a8" }),
  ].join("");
}

function moduleWire({ names, to, color }: Wire, y: number, sharesSupply: boolean): string {
  const start = sharesSupply ? `M246 ${y - PITCH}V${y}` : `M${BOARD_X} ${y}`;
  const label = names.slice(0, 2).join("/");
  return [
    sharesSupply ? circle(246, y - PITCH, 6, color) : boardPad(y, to),
    pad(PANEL_X, y),
    line(`${start}H${PANEL_X}`, color, 5),
    text(PANEL_X + 16, y + 5, label, { fill: SILK, "text-anchor": "start" }),
  ].join("");
}

function moduleWires(wires: Wire[], top: number): string {
  return wires
    .map((wire, i) => moduleWire(wire, top + PITCH * i, wire.to === wires[i - 1]?.to))
    .join("\n");
}

const heightOf = ({ wires }: Part) => PITCH * (wires.length + 1) + 22;

function smallModule({ title, wires }: Part, top: number): string {
  const height = PITCH * (wires.length + 1) + 10;
  return [
    rect({ x: PANEL_X - 18, y: top, width: 290, height }, "#2f4a66", 10),
    text(PANEL_X + 260, top + 22, title, { fill: "#9fe3ff", "text-anchor": "end" }),
    moduleWires(wires, top + PITCH + 14),
  ].join("");
}

function groundedPart(part: string, { names, to, color }: Wire, y: number): string {
  const body =
    names[0] === "+"
      ? circle(PART_X, y, 22, "#16181d") +
        circle(PART_X, y, 4, "#6b7280") +
        text(PART_X - 13, y + 5, "+", { fill: SILK })
      : rect({ x: PART_X - 20, y: y - 20, width: 40, height: 40 }, "#8f96a3", 5) +
        circle(PART_X, y, 13, color);
  return [
    boardPad(y, to),
    line(`M${BOARD_X} ${y}H${PART_X}`, color, 5),
    line(`M${PART_X} ${y}H${RAIL_X}`, GROUND, 5),
    body,
    text(PART_X + 32, y - 10, part, { fill: INK, "text-anchor": "start" }),
  ].join("");
}

/**
 * It has a background of its own, so it reads the same on a light page and a dark one. Without a
 * panel it shows only what is added to a ready-made board.
 */
export function drawDiagram(chip: string, panel: Panel | undefined, pins: Pins): string {
  const toPanel = panel ? panelWires(panel, pins) : [];
  const parts = otherParts(pins);
  let bottom = panel ? TOP + PITCH * toPanel.length : TOP - 54;
  const drawn = panel ? [panelBody(panel, bottom), moduleWires(toPanel, TOP)] : [];
  for (const part of parts.filter(({ isGrounded }) => !isGrounded)) {
    drawn.push(smallModule(part, bottom + 12));
    bottom += heightOf(part);
  }
  const railTop = bottom + 50;
  for (const { title, wires } of parts.filter(({ isGrounded }) => isGrounded)) {
    drawn.push(...wires.map((wire) => groundedPart(title, wire, bottom + 50)));
    bottom += PART_PITCH;
  }
  if (bottom > railTop) {
    bottom += 32;
    drawn.push(
      boardPad(bottom, "GND"),
      line(`M${RAIL_X} ${railTop}V${bottom}H${BOARD_X}`, GROUND, 5),
    );
  }
  const view = { x: 0, y: 0, width: WIDTH, height: bottom + 52 };
  const label = `${chipTitle(chip)} wired to ${panel?.description ?? "the parts that you add"}`;
  return picture(
    view,
    { width: view.width, height: view.height, "font-size": 16, role: "img", "aria-label": label },
    rect(grown(view, -1), "#f6f2e7", 14, { stroke: "#d6cfbb", "stroke-width": 2 }),
    devBoard(chip, bottom + 28),
    ...drawn,
  );
}
