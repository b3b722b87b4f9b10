// Seeded random walks over the tabs, after which each must agree with the desktop's console.
import assert from "node:assert/strict";

import { pageTest, type Visit } from "./browser";
import { levelSet } from "./desktop";

const SEEDS = (process.env.WEECADE_WALKS ?? "1 2").split(" ").map(Number);
const STEPS = 12;

type Pick = <T>(choices: T[]) => T;

function picker(seed: number): Pick {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length] ?? assert.fail();
  };
}

async function clickOn(visit: Visit, tab: string, button: string, message: string): Promise<void> {
  await visit.tab(tab);
  await visit.button(button).click();
  await visit.sees(message, /./);
}

const MOVES: ((visit: Visit, pick: Pick) => Promise<unknown>)[] = [
  (visit) => visit.open(),
  (visit, pick) =>
    visit.set({ [pick(["left", "a", "b", "buzzer"])]: pick(["1", "13", "27", "none", ""]) }, /./),
  (visit, pick) => visit.set({ sound: pick(["on", "off", ""]), rotation: pick(["180", ""]) }, /./),
  (visit, pick) => {
    const [panel = "", wiring = ""] = pick([
      ["ili9341", "tft"],
      ["st7735", "handheld"],
      ["sh1106", "oled"],
    ]);
    return visit.chooseParts(pick(["esp32", "esp32c3"]), panel, wiring);
  },
  (visit, pick) =>
    clickOn(visit, "Board", pick(["T-Display", "ODROID", "Feather"]), "#board-message"),
  (visit, pick) =>
    clickOn(
      visit,
      "Set up",
      pick(["Reset the scores", "Return to the defaults"]),
      "#reset-message",
    ),
  async (visit, pick) => {
    await visit.chooseGame(pick(["breakout", "arcade"]));
    await visit.holdKey("Space", 0.1);
    await visit.wait(3);
  },
  async (visit, pick) => {
    const name = pick(["Moat", "Keep"]);
    await visit.drop({ [name]: levelSet(name) });
    await visit.sees("#level-set-name", name);
    await clickOn(visit, "Levels", "Put it on", "#levels-message");
  },
];

/** Runs in the page. */
function readTabs() {
  const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
  const shownAs = ({ value, placeholder, firstChild }: HTMLInputElement) =>
    value || `${placeholder || (/\((.*)\)/.exec(firstChild?.textContent ?? "")?.[1] ?? "")} (auto)`;
  return {
    form: Object.fromEntries(all("#settings [name]").map((field) => [field.name, shownAs(field)])),
    cards: all("#games button").map(
      (card) => `${card.value}${card.lastChild?.textContent?.replace(/\D/g, "") ?? ""}`,
    ),
    scores: all("#scores div").map(({ textContent }) => textContent),
    panel: all("#board-panel")[0]?.value,
    wired: all("#pin-rows td:last-child").map(({ textContent }) => textContent),
    isReadyMade: all("#ready-made [aria-pressed=true]").length > 0,
  };
}

async function checkAgreement(visit: Visit): Promise<void> {
  const [settings, scores] = [await visit.askStored("get"), await visit.askStored("scores")];
  const { form, cards, wired, isReadyMade, ...shown } = await visit.page.evaluate(readTabs);
  const bests = [...scores].map((pair) => pair.join(""));
  assert.deepEqual(form, Object.fromEntries(settings));
  assert.deepEqual(
    { cards, ...shown },
    { cards: bests, scores: bests, panel: settings.get("panel")?.split(" ")[0] },
  );
  for (const name of ["left", "a", "b", "buzzer", "sck", "sda"]) {
    const [, gpio, isUsual] = /^(\d+)\S*( .auto.)?/.exec(settings.get(name) ?? "") ?? [];
    if (gpio && !(isReadyMade && isUsual)) assert.ok(wired.includes(`GPIO ${gpio}`), name);
  }
}

/** The browser tells one tab of another's writes in order, so a last one marks the end. */
async function catchUp(from: Visit, to: Visit, mark: string): Promise<void> {
  const told = await to.page.evaluateHandle(() => ({
    arrival: new Promise((resolve) => {
      addEventListener("storage", ({ key }) => {
        if (key === "mark") resolve(key);
      });
    }),
  }));
  await from.page.evaluate((value) => {
    dispatchEvent(new Event("blur"));
    localStorage.setItem("mark", value);
  }, mark);
  await told.evaluate(({ arrival }) => arrival);
}

for (const seed of SEEDS) {
  pageTest(`walk ${seed}: every tab agrees with the console`, async (first) => {
    const pick = picker(seed);
    const second = await first.openAnother();
    second.page.on("dialog", (dialog) => void dialog.accept());
    for (let step = 1; step <= STEPS; step++) {
      const [active, idle] = pick<[Visit, Visit]>([
        [first, second],
        [second, first],
      ]);
      await pick(MOVES)(active, pick);
      await catchUp(active, idle, String(step));
      // What the board refused stays in its field, to be put right.
      if (await active.page.locator("#settings-message.problem").count()) await active.open();
      if (step % 4 === 0) for (const visit of [active, idle]) await checkAgreement(visit);
    }
  });
}
