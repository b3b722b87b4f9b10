// The console's names and refusals in the page's own words, and what is typed in the console's.
import type { Setting } from "../virtual/catalog";

const CAPITALS = /\b(sck|mosi|miso|dc|cs|rst|sda|scl|irq|spi|ack|[abxy])\b/g;

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The setting is called `panel`, but the page and the manual say "screen". */
const withScreen = (text: string) => text.replace(/\bpanel\b/g, "screen");

export function labelOf({ name, isButton }: Pick<Setting, "name" | "isButton">): string {
  const words = withScreen(name).replace("red-blue", "red and blue").replaceAll("-", " ");
  const label = sentence(words.replace(CAPITALS, (word) => word.toUpperCase()));
  return isButton ? `${label} button` : label;
}

/** A refusal or a note, with the setting that it is about and without advice on what to type. */
export function explain(
  settings: Setting[],
  text: string,
): { about: Setting | undefined; words: string } {
  const plain = text.replace(/; ([^;]*'[^']*' (lists|names) them|type '.*)$/, "");
  const about = settings.find(
    ({ name }) => plain.startsWith(`${name}:`) || plain.startsWith(`${name} `),
  );
  const words = about ? labelOf(about) + plain.slice(about.name.length) : sentence(plain);
  return { about, words: `${withScreen(words)}.` };
}

/** The one word that `set` takes for what was typed. It throws, and never guesses. */
export function wordFor(setting: Setting, typed: string): string {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (text === "" || text === "auto") return "auto";
  if (!setting.isPin) {
    if (/^[\w-]+$/.test(text)) return text;
    throw new Error(`${labelOf(setting)}: “${typed.trim()}” is not a number.`);
  }
  const [, gpio, way] = /^(?:(?:gp)?io\s*)?(\d+)(?:\s*:\s*(\w+))?$/.exec(text) ?? [];
  if (gpio) return way ? `${Number(gpio)}:${way}` : String(Number(gpio));
  if (text === "none") return text;
  throw new Error(
    `${labelOf(setting)}: “${typed.trim()}” is not a pin. Give one GPIO number, or “none”.`,
  );
}
