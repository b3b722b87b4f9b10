// The Wire tab: the board's own pins, as a diagram and a table.
import { make, part, refill, setText } from "../base/dom";
import type { Board } from "../board/board";
import { otherParts, panelWires, type Part, pinsOf } from "../drawings/connections";
import { drawDiagram } from "../drawings/diagram";
import { drawReadyMade } from "../drawings/ready-made";

function rows({ title, wires }: Part): HTMLElement[] {
  return wires.map(({ names, to, color }) => {
    const swatch = make("i", { className: "swatch" });
    swatch.style.background = color;
    const cells = [[title], [names.join(", ")], [swatch, to]];
    return make("tr", {}, ...cells.map((content) => make("td", {}, ...content)));
  });
}

export function openWire(board: Board): void {
  board.watch(() => {
    const { facts, wiring, panel, catalog } = board;
    const builtIn = wiring.isReadyMade ? wiring.byChip.get(facts.chip) : undefined;
    const values = [...facts.settings].map(([name, { text }]) => [name, text] as const);
    const toWire = values.filter(([name, text]) => builtIn?.get(name) !== text);
    const pins = pinsOf(catalog.settings, new Map(toWire));
    const parts = otherParts(pins);
    if (!builtIn) parts.unshift({ title: "Screen", wires: panelWires(panel, pins) });

    refill(part("diagram"), JSON.stringify([facts.chip, wiring.name, panel.name, parts]), () => {
      part("pin-rows").replaceChildren(...parts.flatMap(rows));
      const sketch = builtIn ? drawReadyMade(wiring).svg : "";
      const diagram =
        parts.length > 0 ? drawDiagram(facts.chip, builtIn ? undefined : panel, pins) : "";
      return [
        make("div", { className: "sketch", innerHTML: sketch }),
        make("div", { innerHTML: diagram }),
      ];
    });
    part("wires").hidden = parts.length === 0;
    const rest = parts.length > 0 ? "Wire only what you have added." : "There is nothing to wire.";
    setText(
      part("wire-advice"),
      builtIn ? `The screen and controls are already on ${wiring.description}. ${rest}` : "",
    );
  });
}
