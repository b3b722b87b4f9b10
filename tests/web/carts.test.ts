import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { pageTest, type Visit } from "./browser";
import { WEECADE } from "./desktop";

/** tests/cart builds these. */
function cart(name: string): Buffer {
  return readFileSync(join(WEECADE, "..", "carts", `${name}.wee`));
}

async function drop(visit: Visit, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await visit.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await visit.page.dispatchEvent("body", "drop", { dataTransfer });
}

pageTest("a dropped cart plays, outlasts a reload, and can be removed", async (visit) => {
  await visit.startBoard(() => drop(visit, "anything.bin", cart("plain_c")));
  await visit.sees("#cart-message", "Sent plain_c");
  await visit.holdKey("Space", 1);
  const { game, state, score } = await visit.replayOnDesktop();
  assert.deepEqual({ game, state }, { game: "plain_c", state: "play" });
  assert.ok(score > 0);

  await visit.page.reload();
  await visit.tab("Set up");
  await visit.sees("#status", "gameplain_c");
  await visit.button("Remove plain_c").click();
  await visit.sees("#cart-message", "Removed plain_c");
  assert.equal(await visit.page.locator("#carts li").count(), 0);
});

pageTest("a cart's title stays text, and a bad cart is refused with the reason", async (visit) => {
  const marked = cart("rogue");
  marked.write("<i>x", marked.indexOf("ROGUE"));
  await drop(visit, "rogue.wee", marked);
  await visit.sees("#carts", "<i>xE");
  assert.equal(await visit.page.locator("#carts i").count(), 0);

  await drop(visit, "cut.wee", marked.subarray(0, 5000));
  await visit.sees("#cart-message.problem", "cut.wee: the cart is damaged: it is cut short");
  await visit.upload("Choose a cart to send", "notes", "milk");
  await visit.sees("#cart-message.problem", "notes: the cart is not WebAssembly");
  assert.equal(await visit.page.locator("#carts li").count(), 1);
});
