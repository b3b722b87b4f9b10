// diagrams MODULE FOLDER: draws each breadboard wiring for the ESP32, with its usual panel.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { readCatalog } from "../src/virtual/catalog";
import { drawDiagram } from "../src/drawings/diagram";
import { compileModule } from "./module";

const CHIP = "esp32";
const [modulePath = "", folder = ""] = process.argv.slice(2);

const { wirings } = await readCatalog(await compileModule(modulePath));
await mkdir(folder, { recursive: true });
for (const { name, panel, pinsByChip, builtIn } of wirings) {
  const pins = pinsByChip.get(CHIP);
  if (pins && !builtIn) {
    await writeFile(join(folder, `wiring-${name}.svg`), drawDiagram(CHIP, panel, pins) + "\n");
  }
}
