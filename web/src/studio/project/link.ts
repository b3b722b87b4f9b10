// A game in an address: #make= and then its folder, zipped, deflated and in base64url.
import { fromBase64, toBase64 } from "../../base/base64";
import { baseName, type Files, isArt, isCode, textOf } from "./files";
import { type Folder, unwrap } from "./folder";
import type { Project } from "./project";
import { unzip, zip } from "./zip";

const MARK = "#make=";
/** Every browser takes an address of this length. */
const LENGTH_MAX = 64_000;

/** Only what a build reads: neither the maker's notes, nor a Makefile with a stranger's commands. */
function sharedPart(files: Files): Files {
  const code = [...files].flatMap(([path, bytes]) => (isCode(path) ? [textOf(bytes)] : []));
  const includes = [...code.join("\n").matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.*?)"/gm)];
  const included = new Set(includes.map(([, path = ""]) => baseName(path)));
  const isRead = (path: string) => isCode(path) || isArt(path) || included.has(baseName(path));
  return new Map([...files].filter(([path]) => isRead(path) && !/makefile$/i.test(path)));
}

async function through(stream: GenericTransformStream, bytes: Uint8Array<ArrayBuffer>) {
  const result = new Response(new Blob([bytes]).stream().pipeThrough(stream));
  return new Uint8Array(await result.arrayBuffer());
}

export async function linkTo({ name, files }: Project): Promise<string> {
  const packed = await through(new CompressionStream("deflate"), zip(name, sharedPart(files), 0));
  const length = Math.ceil((packed.length * 4) / 3);
  if (length > LENGTH_MAX) {
    const [needed, most] = [length, LENGTH_MAX].map((count) => count.toLocaleString("en"));
    throw new Error(
      `This game needs ${needed ?? ""} characters, and a link holds ${most ?? ""}. Download its folder or its page, and share that.`,
    );
  }
  const text = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(MARK + text, location.href).href;
}

export function isLink(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

/** Mail and chat programs break lines in a link, and take the full stop after it for a part. */
export async function readLink(fragment: string): Promise<Folder> {
  const text = fragment.slice(MARK.length).replace(/%(0[9AD]|20|3E)|[^\w-]/gi, "");
  let archive;
  try {
    if (text.length > LENGTH_MAX) throw new RangeError();
    const packed = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
    archive = await through(new DecompressionStream("deflate"), packed);
  } catch {
    throw new Error("This link is cut short or damaged. Ask for it again, and copy all of it.");
  }
  return unwrap(sharedPart(unzip(archive)), 1);
}
