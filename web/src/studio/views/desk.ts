// The open game's files: the chosen one in the editor or the painter.
import { part, reasonOf, say, setText } from "../../base/dom";
import type { Place, Problem } from "../compiler/problems";
import { Editor } from "../editor/editor";
import { help } from "../editor/help";
import { type Name, readNames } from "../editor/names";
import type { Kit } from "../kit";
import { Painter } from "../painter/painter";
import { bytesOf, type Files, isCode, isPicture, isText, textOf } from "../project/files";
import type { Shelf } from "../project/shelf";
import { inOrder, onFileChosen, showFileList } from "./file-list";

const HEADER = "weecade.h";
const NOTHING = new Uint8Array();

export class Desk {
  path = "";

  private readonly editor: Editor;
  private readonly painter: Painter;
  private readonly header: Uint8Array;
  private readonly parsed = new WeakMap<Uint8Array, Name[]>();
  private artHeader: Uint8Array | undefined;
  private problems: Problem[] = [];
  private isEditing = false;

  constructor(
    kit: Kit,
    private readonly shelf: Shelf,
  ) {
    this.header = bytesOf(kit.files["src/weecade.h"] ?? "");
    const codeHelp = help(() => this.names(), part("studio-help"));
    this.editor = new Editor(part("studio-editor"), codeHelp, (path, text) => {
      this.edit(path, bytesOf(text));
    });
    this.painter = new Painter(part("studio-painter"), (path, png) => {
      this.edit(path, png);
    });
    onFileChosen((path) => {
      this.open(path);
    });
  }

  /** Those that can be read but not changed. */
  private get references(): Files {
    const made = this.artHeader ? [["art/art.h", this.artHeader] as const] : [];
    const all = [...made, [HEADER, this.header] as const];
    return new Map(all.filter(([path]) => !this.shelf.project.files.has(path)));
  }

  /** For another game. */
  start(): void {
    this.editor.forget();
    [this.path, this.problems, this.artHeader] = ["", [], undefined];
    this.refresh();
  }

  open(path: string): void {
    this.path = path;
    part("studio-help").replaceChildren();
    this.refresh();
  }

  goTo(place: Place): void {
    this.open(place.path);
    if (this.path === place.path) this.editor.goTo(place);
  }

  focus(): void {
    this.editor.focus();
  }

  mark(problems: Problem[]): void {
    this.problems = problems;
    this.editor.mark(problems);
    this.showList();
  }

  showArtHeader(header: Uint8Array | undefined): void {
    if (header === this.artHeader) return;
    this.artHeader = header;
    if (this.path === "art/art.h") this.refresh();
    else this.showList();
  }

  refresh(): void {
    const { project } = this.shelf;
    const { files } = project;
    const all = new Map([...files, ...this.references]);
    if (!all.has(this.path)) this.path = project.game.path ?? inOrder(files.keys())[0] ?? HEADER;
    this.showList();
    if (this.isEditing) return;

    const bytes = all.get(this.path) ?? NOTHING;
    const isOwn = files.has(this.path);
    const pane = isPicture(this.path) ? "painter" : isText(bytes) ? "text" : "other";
    for (const name of ["painter", "text", "other"]) part(`studio-${name}`).hidden = name !== pane;
    setText(part("studio-path"), isOwn ? this.path : `${this.path} (to read only)`);
    part("studio-file-actions").hidden = !isOwn;
    if (pane === "painter") this.painter.show(this.path, files);
    if (pane === "text") this.editor.show(this.path, textOf(bytes), !isOwn);
  }

  private edit(path: string, bytes: Uint8Array): void {
    try {
      this.isEditing = true;
      this.shelf.project.edit(new Map([[path, bytes]]));
    } catch (error) {
      say(part("studio-message"), `That change is undone. ${reasonOf(error)}`, true);
      queueMicrotask(() => {
        this.refresh();
      });
    } finally {
      this.isEditing = false;
    }
  }

  /** From weecade.h and the other headers. The editor itself knows the words of the open file. */
  private names(): Name[] {
    const headers = [...this.shelf.project.files].filter(
      ([path]) => isCode(path) && /\.h/.test(path) && path !== this.path,
    );
    return [...headers, ...this.references].flatMap(([, bytes]) => {
      const names = this.parsed.get(bytes) ?? readNames(textOf(bytes));
      this.parsed.set(bytes, names);
      return names;
    });
  }

  private showList(): void {
    const faulty = this.problems.flatMap(({ isError, place }) =>
      isError && place ? [place.path] : [],
    );
    const own = [...this.shelf.project.files.keys()];
    showFileList({ own, references: [...this.references.keys()], faulty, open: this.path });
  }
}
