// The text editor. Each file keeps its own cursor, undo history and marks.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import {
  Annotation,
  EditorState,
  type Extension,
  type Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Place, Problem } from "../compiler/problems";
import { bytesOf, isCode } from "../project/files";

const fromOutside = Annotation.define<boolean>();

const BASICS: Extension = [
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  indentUnit.of("    "),
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
  // The page takes dropped files, which would otherwise be pasted in.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  EditorView.darkTheme.of(true),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    { key: "Tab", run: acceptCompletion },
    indentWithTab,
  ]),
];

function offsetOf(text: Text, { line, column }: Place): number {
  const found = text.line(Math.max(1, Math.min(line, text.lines)));
  const before = new TextDecoder().decode(bytesOf(found.text).subarray(0, Math.max(0, column - 1)));
  return Math.min(found.from + before.length, found.to);
}

/** The least that turns one text into the other, so that the cursor and the marks stay. */
function replacement(old: string, next: string) {
  let [from, kept] = [0, 0];
  const most = Math.min(old.length, next.length);
  while (from < most && old[from] === next[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private path = "";
  private problems: Problem[] = [];

  constructor(
    parent: HTMLElement,
    private readonly codeHelp: Extension,
    private readonly onEdit: (path: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Call it again whenever the text may have changed elsewhere. */
  show(path: string, text: string, isReadOnly: boolean): void {
    if (path !== this.path) {
      if (this.path) this.states.set(this.path, this.view.state);
      const old = this.states.get(path);
      const state = old?.readOnly === isReadOnly ? old : this.newState(path, text, isReadOnly);
      this.path = path;
      this.view.setState(state);
      if (state !== old) this.view.dispatch(this.marks(path, state));
      this.view.dispatch({
        effects: EditorView.scrollIntoView(state.selection.main, { y: "center" }),
      });
    }
    const shown = this.view.state.doc.toString();
    if (shown === text) return;
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch({ changes: replacement(shown, text), annotations });
  }

  /** For another game, whose files may have the same names. */
  forget(): void {
    this.states.clear();
    this.path = "";
    this.problems = [];
  }

  mark(problems: Problem[]): void {
    this.problems = problems;
    for (const [path, state] of this.states)
      this.states.set(path, state.update(this.marks(path, state)).state);
    this.view.dispatch(this.marks(this.path, this.view.state));
  }

  /** In the file that is shown. */
  goTo(place: Place): void {
    const anchor = offsetOf(this.view.state.doc, place);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  private marks(path: string, state: EditorState): TransactionSpec {
    const marks = this.problems.flatMap(({ place, isError, message }): Diagnostic[] => {
      if (place?.path !== path) return [];
      const from = offsetOf(state.doc, place);
      return [
        {
          from,
          to: state.wordAt(from)?.to ?? from,
          message,
          severity: isError ? "error" : "warning",
        },
      ];
    });
    return setDiagnostics(state, marks);
  }

  private newState(path: string, doc: string, isReadOnly: boolean): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = !transactions.some((each) => each.annotation(fromOutside));
      if (docChanged && isTyped) this.onEdit(path, state.doc.toString());
    });
    const extensions = [
      BASICS,
      // A completion that is pending outlives a change of file, and needs its state in the next.
      isCode(path) ? [cpp(), this.codeHelp] : autocompletion({ override: [] }),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      listener,
    ];
    return EditorState.create({ doc, extensions });
  }
}
