// What the modules look like as they are commonly sold. Only the drawings depend on this.
import type { Panel } from "../virtual/catalog";

export interface Look {
  color: string;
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
  st7735: { ...red, margins: [3.4, 6.5, 11] },
  "st7735-red": { ...red, margins: [3.4, 6.5, 11] },
  "st7735-green": { ...blue, margins: [3.4, 8, 9] },
  "st7735-128x128": { ...red, margins: [3, 6, 11] },
  "st7735-80x160": { ...blue, color: BLACK, margins: [6.4, 7, 5] },
  "st7735-80x160-ips": { ...blue, margins: [6.4, 7, 5] },
  "st7789-240x240": {
    ...blue,
    header: blue.header.filter((pin) => pin !== "CS"),
    margins: [2.4, 7.5, 8],
  },
  "st7789-135x240": { ...blue, color: BLACK, margins: [4.6, 7, 5] },
  ili9341: {
    ...red,
    header: ["VCC", "GND", "CS", "RESET", "DC", "SDI", "SCK", "LED", "SDO"],
    margins: [3.6, 7, 12],
  },
  ssd1306: { ...oled, margins: [2.9, 7.6, 9] },
  "ssd1306-128x32": { ...oled, headerAt: "left", margins: [7.8, 3, 3] },
  sh1106: { ...oled, color: BLACK, margins: [3, 8, 10] },
};

export function lookOf(panel: Panel): Look {
  return looks[panel.name] ?? { ...(panel.bus === "SPI" ? blue : oled), margins: [3, 8, 9] };
}

/** The colour of the pull tab on the protective film, by which some modules are told apart. */
export function tabOf(panel: Panel): string | undefined {
  const tabs: Record<string, string> = { black: "#111", red: "#f0463c", green: "#35b558" };
  return tabs[/(\w+) tab/.exec(panel.description)?.[1] ?? ""];
}

/** The lit area in millimetres, from the diagonal that the panel's description begins with. */
export function litSize(panel: Panel): { width: number; height: number } {
  const pitch =
    (25.4 * (parseFloat(panel.description) || 1.5)) / Math.hypot(panel.width, panel.height);
  return { width: panel.width * pitch, height: panel.height * pitch };
}
