// The pages are templates, in which a comment such as <!--bench--> marks a place.
import type { About } from "../virtual/cart";
import { escape } from "./svg";

/** The values are markup. A place that is given none stays, for later. */
export function fill(template: string, values: Record<string, string>): string {
  return template.replace(/<!--(\w+)-->/g, (mark, place: string) => values[place] ?? mark);
}

/** Finishes the page that holds one game. The module and the cart, if any, are in base64. */
export function fillGamePage(template: string, game: About, module: string, cart = ""): string {
  return fill(template, {
    title: escape(game.title),
    author: game.author && `by ${escape(game.author)}`,
    instructions: escape(game.instructions),
    module,
    cart,
  });
}
