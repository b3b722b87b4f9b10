// Copies whatever `make firmware` has built into the site, and lists it for ESP Web Tools.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { chipTitle } from "../src/virtual/catalog";

interface Partition {
  name: string;
  type: string;
  start: number;
  end: number;
}

const TABLE_OFFSET = 0x8000;
const SECTOR = 0x1000;

async function readPartitions(root: string): Promise<Partition[]> {
  const rows = (await readFile(join(root, "firmware/partitions.csv"), "utf8")).split("\n");
  return rows
    .filter((row) => /^\w/.test(row))
    .map((row) => {
      const [name = "", type = "", , offset, size] = row.split(",").map((field) => field.trim());
      return { name, type, start: Number(offset), end: Number(offset) + Number(size) };
    });
}

/** Each part is flashed on its own, and must end before the next thing in flash begins. */
function placesFor(chip: string, partitions: Partition[]) {
  const app = partitions.find(({ type }) => type === "app");
  if (!app) throw new Error("firmware/partitions.csv has no app");
  return [
    { file: "bootloader.bin", offset: chip === "esp32" ? 0x1000 : 0, end: TABLE_OFFSET },
    { file: "partition-table.bin", offset: TABLE_OFFSET, end: TABLE_OFFSET + SECTOR },
    { file: "weecade.bin", offset: app.start, end: app.end },
  ];
}

/** Returns the chips that have images. */
export async function addFirmware(
  root: string,
  images: string,
  site: string,
  chips: string[],
): Promise<string[]> {
  const partitions = await readPartitions(root);
  const builds = [];
  for (const chip of chips.filter((name) => existsSync(join(images, name)))) {
    const parts = [];
    await mkdir(join(site, "firmware", chip), { recursive: true });
    for (const { file, offset, end } of placesFor(chip, partitions)) {
      const source = join(images, chip, file);
      const size = existsSync(source) ? (await stat(source)).size : 0;
      if (size === 0) throw new Error(`${source} is missing or empty; run make firmware again`);
      if (offset + size > end) {
        throw new Error(
          `${source} has ${size} bytes, and more than ${end - offset} could overwrite saves`,
        );
      }
      const path = `firmware/${chip}/${file}`;
      await copyFile(source, join(site, path));
      parts.push({ path, offset });
    }
    builds.push({ chipFamily: chipTitle(chip), parts });
  }
  const header = await readFile(join(root, "src/weecade.h"), "utf8");
  const manifest = {
    name: "weecade",
    version: /WEE_VERSION "(.*)"/.exec(header)?.[1],
    builds,
  };
  await writeFile(join(site, "manifest.json"), JSON.stringify(manifest, null, 2) + "\n");
  return builds.map(({ chipFamily }) => chipFamily);
}
