// A board's pins as parts, and the wires that go to each.
import { labelOf } from "../board/words";
import type { Panel, Setting } from "../virtual/catalog";

export interface Pin {
  setting: Setting;
  gpio: number;
  /** What follows the colon, such as "high" or a ladder's millivolts. */
  way: string;
}

/** Uses that have no pin are left out. */
export type Pins = Map<string, Pin>;

export interface Wire {
  /** The pin's usual name, and then the others that modules print for it. */
  names: string[];
  to: string;
  color: string;
}

export interface Part {
  title: string;
  wires: Wire[];
  /** It has one wire, and its other leg goes to ground. */
  isGrounded?: boolean;
}

export const GROUND = "#565d6b";
const POWER = "#d8342c";
const COLORS = ["#d9a400", "#1f9d55", "#2673d9", "#ee7418", "#8a4fd0"];
const BUTTON_COLORS = ["#12a3b4", "#d9479b", "#5aa832", "#c98a12"];
const BUZZER_COLOR = "#96613a";

const ground = (...names: string[]) => ({ names, to: "GND", color: GROUND });
const supply = (...names: string[]) => ({ names, to: "3V3", color: POWER });

type Uses = Record<string, string>;

const PANEL: Uses = {
  sck: "SCK SCL CLK",
  scl: "SCL SCK",
  mosi: "MOSI SDA SDI DIN",
  sda: "SDA",
  dc: "DC A0 RS",
  cs: "CS",
  rst: "RST RES RESET",
};

const MODULES: [title: string, uses: Uses, supplies: Wire[]][] = [
  ["Stick", { "stick-x": "VRx", "stick-y": "VRy" }, [ground("GND"), supply("VCC", "+5V")]],
  ["Dial", { dial: "middle" }, [ground("one end"), supply("other end")]],
  ["Encoder", { "encoder-a": "CLK A", "encoder-b": "DT B" }, [ground("GND"), supply("+")]],
  [
    "Touch",
    {
      "touch-sck": "T_CLK",
      "touch-mosi": "T_DIN",
      "touch-miso": "T_DO",
      "touch-cs": "T_CS",
      "touch-irq": "T_IRQ",
    },
    [],
  ],
  ["Battery divider", { battery: "middle", "battery-enable": "enable" }, [ground("low end")]],
  ["Power chip", { "power-scl": "SCL", "power-sda": "SDA" }, []],
];

export function pinsOf(settings: Setting[], values: Map<string, string>): Pins {
  return new Map(
    settings.flatMap((setting) => {
      const [, gpio, way = ""] = /^(\d+):?(.*)/.exec(values.get(setting.name) ?? "") ?? [];
      return setting.isPin && gpio
        ? [[setting.name, { setting, gpio: Number(gpio), way }] as const]
        : [];
    }),
  );
}

function wiresFor(uses: Uses, pins: Pins): Wire[] {
  return Object.entries(uses)
    .filter(([use]) => pins.has(use))
    .map(([use, names], index) => ({
      names: names.split(" "),
      to: `GPIO ${pins.get(use)?.gpio ?? ""}`,
      color: COLORS[index % COLORS.length] ?? GROUND,
    }));
}

export function panelWires(panel: Panel, pins: Pins): Wire[] {
  const light = supply("LED", "BLK", "BL");
  const dimmer = pins.get("backlight");
  return [
    ground("GND"),
    supply("VCC", "VDD"),
    ...(panel.hasColor ? [dimmer ? { ...light, to: `GPIO ${dimmer.gpio}` } : light] : []),
    ...wiresFor(PANEL, pins).filter(({ names }) => names[0] !== "CS" || panel.hasChipSelect),
  ];
}

function buttonParts(pins: Pins): Part[] {
  const buttons = [...pins.values()].filter(({ setting }) => setting.isButton);
  return buttons.flatMap(({ setting, gpio, way }, index): Part[] => {
    const color = BUTTON_COLORS[index % BUTTON_COLORS.length] ?? GROUND;
    const wire = { names: ["one leg"], to: `GPIO ${gpio}`, color };
    const title = labelOf(setting);
    if (way === "high") return [{ title, wires: [wire, supply("other leg")] }];
    if (!Number(way)) return [{ title, wires: [wire], isGrounded: true }];
    const steps = buttons.filter((step) => step.gpio === gpio);
    if (steps[0]?.setting !== setting) return [];
    const names = steps.map((step) => step.setting.name).join(" ");
    return [
      {
        title: `Ladder: ${names}`,
        wires: [ground("GND"), supply("VCC"), { ...wire, names: ["OUT"] }],
      },
    ];
  });
}

function lonePart({ setting, gpio, way }: Pin): Part {
  const wire = { names: ["input"], to: `GPIO ${gpio}`, color: BUZZER_COLOR };
  if (setting.name !== "buzzer") return { title: labelOf(setting), wires: [wire] };
  if (way === "low") return { title: "Buzzer module", wires: [ground("GND"), supply("VCC"), wire] };
  return { title: "Buzzer (optional)", wires: [{ ...wire, names: ["+"] }], isGrounded: true };
}

/** All but the panel. */
export function otherParts(pins: Pins): Part[] {
  const modules = MODULES.flatMap(([title, uses, supplies]) => {
    const wires = wiresFor(uses, pins);
    return wires.length > 0 ? [{ title, wires: [...supplies, ...wires] }] : [];
  });
  const grouped = [PANEL, { backlight: "" }, ...MODULES.map(([, uses]) => uses)];
  const rest = [...pins.values()].filter(
    ({ setting }) => !setting.isButton && !grouped.some((uses) => setting.name in uses),
  );
  return [...modules, ...buttonParts(pins), ...rest.map(lonePart)];
}
