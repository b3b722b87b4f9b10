// SVG as text, so that the page and the README's diagrams share their drawing code.

type Attributes = Record<string, string | number>;

export function escape(value: string | number): string {
  if (typeof value === "number") return String(Math.round(value * 100) / 100);
  return value.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `children` are markup that these functions made. Other text goes through `text`. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  const start = name + pairs.join("");
  return children.length > 0 ? `<${start}>${children.join("")}</${name}>` : `<${start}/>`;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function grown(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

export function rect(box: Box, fill: string, rx = 0, more: Attributes = {}): string {
  return tag("rect", { ...box, rx, fill, ...more });
}

export function circle(cx: number, cy: number, r: number, fill: string): string {
  return tag("circle", { cx, cy, r, fill });
}

export function line(d: string, stroke: string, width: number): string {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("path", { d, fill: "none", stroke, "stroke-width": width, ...round });
}

export function text(x: number, y: number, words: string, more: Attributes = {}): string {
  return tag("text", { x, y, ...more }, escape(words));
}

export function picture(view: Box, more: Attributes, ...children: string[]): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: [view.x, view.y, view.width, view.height].map(escape).join(" "),
    "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    "font-weight": "bold",
    "text-anchor": "middle",
  };
  return tag("svg", { ...attributes, ...more }, children.join("\n"));
}
