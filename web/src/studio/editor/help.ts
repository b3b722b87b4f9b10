// Completion, help under the mouse, and the declaration of the call that is being typed.
import {
  autocompletion,
  completeAnyWord,
  type CompletionContext,
  ifNotIn,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";

import { make } from "../../base/dom";
import type { Name } from "./names";

export type Names = () => Name[];

const NOT_CODE = ["String", "LineComment", "BlockComment", "CharLiteral", "SystemLibString"];

function card({ declaration, help }: Name): HTMLElement {
  const words = help.split("`").map((part, index) => (index % 2 ? make("var", {}, part) : part));
  return make("div", { className: "help" }, make("code", {}, declaration), ...words);
}

const followsDot = (state: EditorState, at: number) =>
  /(\.|->)$/.test(state.sliceDoc(Math.max(0, at - 2), at));

/** Those that could stand at this place: after a dot only fields, and elsewhere all but those. */
function fitting(names: Name[], state: EditorState, at: number): Name[] {
  const isField = followsDot(state, at);
  return names.filter(({ kind }) => (kind === "property") === isField);
}

async function complete(names: Name[], context: CompletionContext) {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  const isNumber = context.matchBefore(/\b\d[\w.]*/) !== null;
  const isAsked = context.explicit || followsDot(context.state, from) || context.pos - from > 1;
  if (isNumber || !isAsked) return null;
  const known = new Map(fitting(names, context.state, from).map((each) => [each.name, each]));
  const words = (await completeAnyWord(context))?.options ?? [];
  const options = [
    ...[...known.values()].map((each) => ({
      label: each.name,
      type: each.kind,
      info: () => card(each),
    })),
    ...words.filter(({ label }) => !known.has(label) && !/^\d/.test(label)),
  ];
  return { from, options, validFor: /^\w*$/ };
}

/** A field's name may be in several structs. */
function explain(names: Name[], state: EditorState, at: number) {
  const word = state.wordAt(at);
  if (!word) return undefined;
  const text = state.sliceDoc(word.from, word.to);
  const found = fitting(names, state, word.from).filter(({ name }) => name === text);
  const shown = followsDot(state, word.from) ? found.slice(0, 3) : found.slice(-1);
  return shown.length > 0 ? { word, cards: shown.map(card) } : undefined;
}

/** Of the name at the cursor, or else of the innermost known call round it. */
function explainCursor(names: Name[], state: EditorState): HTMLElement[] {
  const { head } = state.selection.main;
  let help = explain(names, state, head);
  for (
    let node = syntaxTree(state).resolveInner(head, -1);
    !help && node.parent;
    node = node.parent
  ) {
    if (node.name === "ArgumentList") help = explain(names, state, node.from);
  }
  return help?.cards.slice(0, 1) ?? [];
}

/** `line` shows help that needs no mouse. */
export function help(names: Names, line: HTMLElement): Extension {
  return [
    autocompletion({ override: [ifNotIn(NOT_CODE, (context) => complete(names(), context))] }),
    hoverTooltip(({ state }, at) => {
      const { word, cards = [] } = explain(names(), state, at) ?? {};
      const dom = make("div", {}, ...cards);
      return word ? { pos: word.from, end: word.to, above: true, create: () => ({ dom }) } : null;
    }),
    EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) line.replaceChildren(...explainCursor(names(), state));
    }),
  ];
}
