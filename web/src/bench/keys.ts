// Lists the keys that the open game is played with on this board, and no others.
import { make, part, refill } from "../base/dom";
import { sentence } from "../board/words";
import type { Arcade } from "../virtual/arcade";
import { keyCap } from "./pad";

export function showKeys({ catalog, own }: Arcade): void {
  const inUse = own.entry.buttons;
  refill(part("keys"), String(inUse), () =>
    catalog.buttons
      .filter(({ name, bit }) => inUse & bit || name === "menu")
      .map(({ name, keys }) =>
        make(
          "div",
          {},
          make("dt", {}, name === "menu" ? "Pause" : sentence(name)),
          make("dd", {}, ...keys.flatMap((key) => [keyCap(key), " "])),
        ),
      ),
  );
}
