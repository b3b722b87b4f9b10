// Carts, as the firmware's own code makes and reads them.
import type { Catalog } from "./catalog";
import { Machine } from "./machine";

export interface About {
  name: string;
  title: string;
  author: string;
  instructions: string;
}

/** Throws the reason if a board would refuse it. */
export function describeCart({ module }: Catalog, cart: Uint8Array): About {
  const fields = new Machine(module).attempt("describe_cart", cart).split("\0");
  const [name = "", title = "", author = "", instructions = ""] = fields;
  return { name, title, author, instructions };
}

/** Takes what the linker gave. */
export function packCart({ module }: Catalog, linked: Uint8Array): Uint8Array<ArrayBuffer> {
  return new Machine(module).attemptBytes("pack_cart", linked);
}
