// diagrams MODULE FOLDER: draws each breadboard wiring for the ESP32, with its usual panel.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { readCatalog } from "../src/virtual/catalog";
import { pinsOf } from "../src/drawings/connections";
import { drawDiagram } from "../src/drawings/diagram";

const CHIP = "esp32";
const [modulePath = "", folder = ""] = process.argv.slice(2);

const { wirings, settings } = await readCatalog(await readFile(modulePath));
await mkdir(folder, { recursive: true });
for (const { name, panel, byChip, isReadyMade } of wirings) {
  const values = byChip.get(CHIP);
  if (values && !isReadyMade) {
    const diagram = drawDiagram(CHIP, panel, pinsOf(settings, values));
    await writeFile(join(folder, `wiring-${name}.svg`), diagram + "\n");
  }
}
