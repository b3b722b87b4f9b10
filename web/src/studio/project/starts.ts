// New games, made as `weecade new` makes them.
import type { Catalog } from "../../virtual/catalog";
import { Machine } from "../../virtual/machine";
import { fetchPart } from "../kit";
import { bytesOf, isCode, textOf } from "./files";
import type { Draft } from "./project";
import { unzip } from "./zip";

/** Gives the name that a person meant by what they typed, or throws why it cannot be used. */
export function gameName({ module }: Catalog, typed: string): string {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  new Machine(module).attempt("check_name", name.replaceAll("\0", "?"));
  return name;
}

export function withName(template: string, name: string): string {
  return template.replace(/starter|STARTER/g, (word) =>
    word === "starter" ? name : name.toUpperCase(),
  );
}

export async function startFrom(id: string, name: string): Promise<Draft> {
  const zip = await (await fetchPart(`studio/${id}.zip`)).arrayBuffer();
  const files = [...unzip(new Uint8Array(zip))].map(([path, bytes]): [string, Uint8Array] => [
    withName(path, name),
    isCode(path) ? bytesOf(withName(textOf(bytes), name)) : bytes,
  ]);
  return { name, files: new Map(files) };
}
