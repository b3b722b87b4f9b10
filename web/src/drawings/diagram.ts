// A wiring as a list of connections, and as a picture of them.
import { chipTitle, type Panel, type Pins } from "../virtual/catalog";
import { lookOf } from "./modules";
import { circle, grown, line, picture, rect, text } from "../base/svg";

export interface Connection {
  part: string;
  /** The pin's usual name, and then the others that modules print for it. */
  names: string[];
  to: string;
  color: string;
}

const POWER = "#d8342c";
const GROUND = "#565d6b";

const PANEL_PINS = [
  { use: "sck", names: ["SCK", "SCL", "CLK"], color: "#d9a400" },
  { use: "mosi", names: ["MOSI", "SDA", "SDI", "DIN"], color: "#1f9d55" },
  { use: "dc", names: ["DC", "A0", "RS"], color: "#2673d9" },
  { use: "cs", names: ["CS"], color: "#ee7418" },
  { use: "rst", names: ["RST", "RES", "RESET"], color: "#8a4fd0" },
  { use: "scl", names: ["SCL", "SCK"], color: "#d9a400" },
  { use: "sda", names: ["SDA"], color: "#1f9d55" },
];

const BUTTON_COLORS = ["#12a3b4", "#d9479b", "#5aa832", "#c98a12"];
const BUZZER_COLOR = "#96613a";

function panelConnections(panel: Panel, pins: Pins): Connection[] {
  const wires = [
    { names: ["GND"], to: "GND", color: GROUND },
    { names: ["VCC", "VDD"], to: "3V3", color: POWER },
  ];
  if (panel.hasColor) {
    const gpio = pins.get("backlight")?.gpio;
    const to = gpio === undefined ? "3V3" : `GPIO ${gpio}`;
    wires.push({ names: ["LED", "BLK", "BL"], to, color: POWER });
  }
  for (const { use, names, color } of PANEL_PINS) {
    const gpio = pins.get(use)?.gpio;
    if (gpio !== undefined && (use !== "cs" || panel.hasChipSelect)) {
      wires.push({ names, to: `GPIO ${gpio}`, color });
    }
  }
  return wires.map((wire) => ({ part: "Panel", ...wire }));
}

/** The second leg of each goes to ground. */
function otherConnections(pins: Pins): Connection[] {
  const buttons = [...pins].filter(([, { isButton }]) => isButton);
  const parts = buttons.map(([use, { gpio }], index) => ({
    part: buttons.length === 1 ? "Button" : `${use.charAt(0).toUpperCase()}${use.slice(1)} button`,
    names: ["one leg"],
    to: `GPIO ${gpio}`,
    color: BUTTON_COLORS[index % BUTTON_COLORS.length] ?? GROUND,
  }));
  const buzzer = pins.get("buzzer");
  if (!buzzer) return parts;
  return [
    ...parts,
    { part: "Buzzer (optional)", names: ["+"], to: `GPIO ${buzzer.gpio}`, color: BUZZER_COLOR },
  ];
}

export function connections(panel: Panel, pins: Pins): Connection[] {
  return [...panelConnections(panel, pins), ...otherConnections(pins)];
}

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

function panelWire({ names, to, color }: Connection, y: number, sharesSupply: boolean): string {
  const start = sharesSupply ? `M246 ${y - PITCH}V${y}` : `M${BOARD_X} ${y}`;
  const label = names.slice(0, 2).join("/");
  return [
    sharesSupply ? circle(246, y - PITCH, 6, color) : boardPad(y, to),
    pad(PANEL_X, y),
    line(`${start}H${PANEL_X}`, color, 5),
    text(PANEL_X + 16, y + 5, label, { fill: SILK, "text-anchor": "start" }),
  ].join("");
}

function partWire({ part, names, to, color }: Connection, y: number): string {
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

/** It has a background of its own, so it reads the same on a light page and a dark one. */
export function drawDiagram(chip: string, panel: Panel, pins: Pins): string {
  const toPanel = panelConnections(panel, pins);
  const toParts = otherConnections(pins);
  const panelBottom = TOP + PITCH * toPanel.length;
  const partY = (index: number) => panelBottom + 44 + PART_PITCH * index;
  const groundY = partY(toParts.length) - 16;
  const view = { x: 0, y: 0, width: WIDTH, height: groundY + 52 };
  const label = `${chipTitle(chip)} wired to ${panel.description}`;
  return picture(
    view,
    { width: view.width, height: view.height, "font-size": 16, role: "img", "aria-label": label },
    rect(grown(view, -1), "#f6f2e7", 14, { stroke: "#d6cfbb", "stroke-width": 2 }),
    devBoard(chip, groundY + 28),
    panelBody(panel, panelBottom),
    ...toPanel.map((wire, i) => panelWire(wire, TOP + PITCH * i, wire.to === toPanel[i - 1]?.to)),
    ...toParts.map((wire, i) => partWire(wire, partY(i))),
    boardPad(groundY, "GND"),
    line(`M${RAIL_X} ${partY(0)}V${groundY}H${BOARD_X}`, GROUND, 5),
  );
}
