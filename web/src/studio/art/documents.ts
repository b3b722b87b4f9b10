// XML and JSON as the nodes that host/art/job.h describes, and the packed layers inside them.
import { decompressSync } from "fflate";
import { Decompress } from "fzstd";

import { fromBase64 } from "../../base/base64";
import { reasonOf } from "../../base/dom";

/** Each returns whether to go on. */
export interface Tree {
  add(depth: number, name: string, value: string | number): boolean;
  damaged(line: number, reason: string): boolean;
}

/** Browsers word their errors differently, and do not all give a line. */
function lineIn(message: string): number {
  return Number(/\bline (?:number )?(\d+)/i.exec(message)?.[1] ?? 0);
}

function encodingOf(xml: Uint8Array): string {
  if (xml[0] === 0xff) return "utf-16le";
  if (xml[0] === 0xfe) return "utf-16be";
  const start = String.fromCharCode(...xml.subarray(0, 100));
  return /^<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(start)?.[1] ?? "utf-8";
}

function addElement(tree: Tree, depth: number, element: Element): boolean {
  let text = "";
  for (let node = element.lastChild; node && !(node instanceof Element);) {
    if (node instanceof Text) text = node.data + text;
    node = node.previousSibling;
  }
  return (
    tree.add(depth, element.tagName, text) &&
    [...element.attributes].every(({ name, value }) => tree.add(depth + 1, name, value)) &&
    [...element.children].every((child) => addElement(tree, depth + 1, child))
  );
}

export function parseXml(tree: Tree, bytes: Uint8Array): boolean {
  let text;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return tree.damaged(0, "its letters are not in the encoding that it names");
  }
  const xml = new DOMParser().parseFromString(text, "application/xml");
  const error = xml.querySelector("parsererror");
  return error
    ? tree.damaged(lineIn(error.textContent), "that is not XML")
    : addElement(tree, 0, xml.documentElement);
}

function addJson(tree: Tree, depth: number, name: string, value: unknown): boolean {
  if (typeof value === "number" || typeof value === "string") return tree.add(depth, name, value);
  if (typeof value === "boolean") return tree.add(depth, name, String(value));
  const isList = Array.isArray(value);
  if (isList && typeof value[0] === "number") {
    return tree.add(depth, name, JSON.stringify(value).slice(1, -1));
  }
  return (
    tree.add(depth, name, "") &&
    Object.entries(value ?? {}).every(([key, child]) =>
      addJson(tree, depth + 1, isList ? "" : key, child),
    )
  );
}

export function parseJson(tree: Tree, bytes: Uint8Array): boolean {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return tree.damaged(lineIn(reasonOf(error)), "that is not JSON");
  }
  return addJson(tree, 0, "", json);
}

/** Throws unless that exactly fills `bytes`. */
export function unpack(base64: string, compression: string, bytes: Uint8Array): void {
  const packed = fromBase64(base64);
  let size = 0;
  const add = (part: Uint8Array) => {
    bytes.set(part, size);
    size += part.length;
  };
  if (compression === "zstd") new Decompress(add).push(packed, true);
  else if (compression) add(decompressSync(packed, { out: new Uint8Array(bytes.length + 1) }));
  else add(packed);
  if (size < bytes.length) throw new RangeError("it ends too soon");
}
