// The one place that decides what a file is. It goes by content, as no kind has a sure extension.
import { toCharacters } from "../base/base64";

export type Kind = "cart" | "level set" | "recording";

/** Enough of a file's start to tell by. */
export const HEAD_BYTES = 65536;

const NOT_OURS = "not a cart, a level set or a recording";
const OTHERS: [start: RegExp, what: string, isForStudio?: boolean][] = [
  [/^(.PNG|GIF8|\xff\xd8\xff|RIFF....WEBP|....ftyp(hei|avif))/s, "a picture", true],
  [/^PK..[^ -~]{2}/s, "a zip archive", true],
  [/^%PDF/, "a PDF"],
];
const RECORDING = /^\W*(format \d+\s*$|\d+\s+([+-]\w|dial\b|touch\b|type\b))/im;
const LEVEL_SET = /^\W*(level|bricks)\s*:/im;

/** `isPlayable` asks the games, as one of a maker's may have a format of its own. */
export function kindOf(head: Uint8Array, hasStudio: boolean, isPlayable: () => boolean): Kind {
  if (head.length === 0) throw new Error("the file is empty");
  const raw = toCharacters(head);
  if (raw.startsWith("\0asm")) return "cart";
  const other = OTHERS.find(([start]) => start.test(raw));
  if (other) {
    const [, what, isForStudio] = other;
    const advice = isForStudio && hasStudio ? ". To use it in a game, drop it on the Make tab" : "";
    throw new Error(`this is ${what}, ${NOT_OURS}${advice}`);
  }
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(raw);
  const isBinary = !isUtf16 && head.subarray(0, 256).some((byte) => byte > 0 && byte < 9);
  const text = isBinary ? "" : raw.replaceAll("\0", ""); // those of UTF-16
  if (LEVEL_SET.test(text)) return "level set";
  if (RECORDING.test(text)) return "recording";
  if (isPlayable()) return "level set";
  throw new Error(`this is ${NOT_OURS}`);
}
