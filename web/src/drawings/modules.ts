// What the modules look like as they are commonly sold. Only the drawings depend on this.
import type { Panel } from "../virtual/catalog";

export interface Look {
  color: string;
  /** The lit area's diagonal. */
  inches: number;
  /** The colour of the pull tab on the protective film, by which some modules are told apart. */
  tab?: string;
  isIps?: boolean;
  /** Millimetres of circuit board beside, above and below the lit area. */
  margins: [side: number, top: number, bottom: number];
  /** The header as printed, from the left. */
  header: string[];
  headerAt: "top" | "bottom" | "left";
}

const RED = "#b3232c";
const BLUE = "#17509e";
const BLACK = "#1f232b";

const red = {
  color: RED,
  header: ["VCC", "GND", "CS", "RESET", "A0", "SDA", "SCK", "LED"],
  headerAt: "bottom" as const,
};
const blue = {
  color: BLUE,
  header: ["GND", "VCC", "SCL", "SDA", "RES", "DC", "CS", "BLK"],
  headerAt: "top" as const,
};
const oled = { color: BLUE, header: ["GND", "VCC", "SCL", "SDA"], headerAt: "top" as const };

const looks: Record<string, Look> = {
  st7735: { ...red, inches: 1.8, tab: "#111", margins: [3.4, 6.5, 11] },
  "st7735-red": { ...red, inches: 1.8, tab: "#f0463c", margins: [3.4, 6.5, 11] },
  "st7735-green": { ...blue, inches: 1.8, tab: "#35b558", margins: [3.4, 8, 9] },
  "st7735-128x128": { ...red, inches: 1.44, margins: [3, 6, 11] },
  "st7735-128x128-b": { ...red, inches: 1.44, margins: [3, 6, 11] },
  "st7735-80x160": { ...blue, inches: 0.96, color: BLACK, margins: [6.4, 7, 5] },
  "st7735-80x160-ips": { ...blue, inches: 0.96, isIps: true, margins: [6.4, 7, 5] },
  "st7789-240x240": {
    ...blue,
    inches: 1.3,
    isIps: true,
    header: blue.header.filter((pin) => pin !== "CS"),
    margins: [2.4, 7.5, 8],
  },
  "st7789-135x240": { ...blue, inches: 1.14, isIps: true, color: BLACK, margins: [4.6, 7, 5] },
  "st7789-170x320": { ...blue, inches: 1.9, isIps: true, margins: [3, 8, 9] },
  "st7789-240x320": { ...blue, inches: 2, isIps: true, margins: [3, 8, 9] },
  ili9341: {
    ...red,
    inches: 2.2,
    header: ["VCC", "GND", "CS", "RESET", "DC", "SDI", "SCK", "LED", "SDO"],
    margins: [3.6, 7, 12],
  },
  ssd1306: { ...oled, inches: 0.96, margins: [2.9, 7.6, 9] },
  "ssd1306-128x32": { ...oled, inches: 0.91, headerAt: "left", margins: [7.8, 3, 3] },
  "ssd1306-72x40": { ...oled, inches: 0.42, margins: [3, 7, 6] },
  sh1106: { ...oled, inches: 1.3, color: BLACK, margins: [3, 8, 10] },
};

export function lookOf(panel: Panel): Look {
  const spiOled = { ...blue, header: blue.header.filter((pin) => pin !== "BLK") };
  const family = panel.hasColor ? blue : panel.bus === "SPI" ? spiOled : oled;
  return looks[panel.name] ?? { ...family, inches: panel.hasColor ? 2 : 1.3, margins: [3, 8, 9] };
}

/** The lit area in millimetres. */
export function litSize(panel: Panel): { width: number; height: number } {
  const pitch = (25.4 * lookOf(panel).inches) / Math.hypot(panel.width, panel.height);
  return { width: panel.width * pitch, height: panel.height * pitch };
}
