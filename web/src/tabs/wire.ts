// The Wire tab: a diagram and a pin table for any chip and panel.
import { type Catalog, chipTitle, named, type Panel, type Wiring } from "../virtual/catalog";
import { type Connection, connections, drawDiagram } from "../drawings/diagram";
import { find, make, offer, part } from "../base/dom";
import { panelChoices } from "./play";

export function wiringChoices(wirings: Wiring[]): [string, string][] {
  return wirings.map(({ name, description }) => [name, `${name}: ${description}`]);
}

function suits(wiring: Wiring, chip: string, panel: Panel): boolean {
  const takesPanel = wiring.builtIn ? wiring.panel === panel : wiring.panel.bus === panel.bus;
  return takesPanel && wiring.pinsByChip.has(chip);
}

function row({ part, names, to, color }: Connection): HTMLElement {
  const swatch = make("i", { className: "swatch" });
  swatch.style.background = color;
  const cells = [[part], [names.join(", ")], [swatch, to]];
  return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
}

function advice(wiring: Wiring, panel: Panel): string {
  if (wiring.builtIn) {
    return `The panel is already wired on this board. After flashing, choose the wiring ${wiring.name} under Set up.`;
  }
  if (!wiring.isFound) {
    return `After flashing, choose the wiring ${wiring.name} and the panel ${panel.name} under Set up.`;
  }
  return panel === wiring.panel
    ? "A newly flashed board finds this wiring by itself."
    : `After flashing, choose the panel ${panel.name} under Set up.`;
}

export function openWire(catalog: Catalog): void {
  const chip = find("wire-chip", HTMLSelectElement);
  const panelChoice = find("wire-panel", HTMLSelectElement);
  const wiringChoice = find("wire-wiring", HTMLSelectElement);
  offer(
    chip,
    catalog.chips.map((name) => [name, chipTitle(name)]),
  );
  offer(panelChoice, panelChoices(catalog.panels));

  const show = () => {
    const panel = named(catalog.panels, panelChoice.value);
    offer(
      wiringChoice,
      wiringChoices(catalog.wirings.filter((each) => suits(each, chip.value, panel))),
    );
    const wiring = named(catalog.wirings, wiringChoice.value);
    const pins = wiring.pinsByChip.get(chip.value) ?? new Map<string, never>();
    part("diagram").innerHTML = drawDiagram(chip.value, panel, pins);
    part("pin-rows").replaceChildren(...connections(panel, pins).map(row));
    part("wire-advice").textContent = advice(wiring, panel);
  };
  show();
  for (const select of [chip, panelChoice, wiringChoice]) select.addEventListener("change", show);
}
