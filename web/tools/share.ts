// share ROOT MODULE FILE: writes the module's first game as one page that needs no other file.
import { readFile, writeFile } from "node:fs/promises";

import { reasonOf } from "../src/base/dom";
import { fillGamePage } from "../src/base/template";
import { readCatalog } from "../src/virtual/catalog";
import { gamePageTemplate } from "./markup";

const [root = "", modulePath = "", file = ""] = process.argv.slice(2);

try {
  const module = await readFile(modulePath);
  const [game] = (await readCatalog(module)).games;
  if (!game) throw new Error("there is no game to share");
  const template = await gamePageTemplate(root);
  await writeFile(file, fillGamePage(template, game, module.toString("base64")));
  console.log(`Built ${file}. Open it in a browser, or upload it to itch.io as an HTML game.`);
} catch (error) {
  console.error(`site: ${reasonOf(error)}`);
  process.exitCode = 1;
}
