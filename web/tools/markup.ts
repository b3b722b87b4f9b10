// The pages are templates, in which a comment such as <!--bench--> marks a place.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** The values are markup. Both pages have the same bench. */
export async function fillPage(
  root: string,
  name: string,
  values: Record<string, string>,
): Promise<string> {
  const read = (file: string) => readFile(join(root, "web", file), "utf8");
  const all: Record<string, string> = { bench: await read("bench.html"), ...values };
  return (await read(name)).replace(/<!--(\w+)-->/g, (_, place: string) => all[place] ?? "");
}
