// The names that a file of C declares, each with its declaration and the comment that explains it.
import { cppLanguage } from "@codemirror/lang-cpp";

type Node = ReturnType<typeof cppLanguage.parser.parse>["topNode"];

export interface Name {
  name: string;
  /** As CodeMirror calls them. */
  kind: "function" | "constant" | "type" | "property" | "variable";
  declaration: string;
  help: string;
}

const COMMENT_MAX = 4000;
const TRAILING = /\/\*(.*?)\*\/|\/\/(.*)/;
const ABOVE = /^[ \t]*(?:\/\*(.*?)\*\/|((?:\/\/[^\n]*\n[ \t]*)+))/gms;

const tidy = (text: string) =>
  text
    .replace(/\n\s*(\*|\/\/)?|^\/\//g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** The one at the end of its line, or else the nearest above with no empty line between. */
function commentOn(text: string, at: number): string {
  const [line = ""] = text.slice(at, at + COMMENT_MAX).split("\n", 1);
  const paragraph =
    text
      .slice(Math.max(0, at - COMMENT_MAX), at)
      .split("\n\n")
      .at(-1) ?? "";
  const [, block, lines] = TRAILING.exec(line) ?? [...paragraph.matchAll(ABOVE)].at(-1) ?? [];
  return tidy(block ?? lines ?? "");
}

/** The names that a declaration's own declarators give: not those of parameters or values. */
function declared(node: Node, type: string): Node[] {
  const found = [];
  for (let child = node.firstChild; child && child.name !== "="; child = child.nextSibling) {
    if (child.name === type) found.push(child);
    else if (child.name.endsWith("Declarator")) found.push(...declared(child, type).slice(0, 1));
  }
  return found;
}

function namesOf(node: Node, code: string): [Name["kind"], Node[]] | undefined {
  const hasParameters = /^[^=]*\(/.test(code);
  const first = declared(node, "Identifier").slice(0, 1);
  switch (node.name) {
    case "PreprocDirective":
      if (!code.startsWith("#define")) return undefined;
      return [/^#define \w+\(/.test(code) ? "function" : "constant", first];
    case "Enumerator":
      return ["constant", first];
    case "FieldDeclaration":
      return ["property", declared(node, "FieldIdentifier")];
    case "TypeDefinition":
      return ["type", declared(node, "TypeIdentifier").slice(-1)];
    case "Declaration":
    case "FunctionDefinition":
      return [hasParameters ? "function" : "variable", declared(node, "Identifier")];
    default:
      return undefined;
  }
}

export function readNames(text: string): Name[] {
  const names: Name[] = [];
  cppLanguage.parser.parse(text).iterate({
    enter({ node, name: type, from, to }) {
      const code = text.slice(from, Math.min(to, from + COMMENT_MAX));
      const [kind, nodes = []] = namesOf(node, code) ?? [];
      for (const { from: start, to: end } of nodes) {
        const name = text.slice(start, end);
        const head = type === "PreprocDirective" ? /^#define \w+(\(.*?\)|[^\n/]*)/ : /^[^{;]*/;
        const declaration = tidy(head.exec(code)?.[0] ?? "").replace(/^static inline | ?=$/g, "");
        if (kind) names.push({ name, kind, declaration, help: commentOn(text, from) });
      }
      return type !== "FunctionDefinition";
    },
  });
  return names;
}
