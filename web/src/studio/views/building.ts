// Builds the open game whenever something needs its cart, and keeps its art's header up to date.
import { part, plural } from "../../base/dom";
import type { Catalog } from "../../virtual/catalog";
import type { Converted } from "../art/convert";
import { Builder, problemsOfArt } from "../compiler/builder";
import { Toolchain } from "../compiler/toolchain";
import { Workers } from "../compiler/workers";
import type { Files } from "../project/files";
import type { Kit } from "../kit";
import type { Project } from "../project/project";
import type { Desk } from "./desk";
import { showProblems, showProgress } from "./output";

/** Art is converted this long after its last change. */
const ART_DELAY_MS = 400;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Whether the maker has done nothing since asking for a build, so that the focus may be moved. */
export function isWaitingFor(project: Project, files: Files): boolean {
  return (
    project.files === files && !part("make-page").hidden && !document.querySelector("dialog[open]")
  );
}

export class Building {
  private readonly workers: Workers;
  private readonly builder: Builder;
  private isBusy = false;
  private last: { files: Files; cart: Uint8Array<ArrayBuffer> } | undefined;
  private art: Converted | undefined;
  private artTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    catalog: Catalog,
    kit: Kit,
    private readonly desk: Desk,
    private readonly isOpen: (project: Project) => boolean,
  ) {
    const { size } = kit.compiler;
    this.workers = new Workers(kit.compiler, (bytes) => {
      const fetching = `Fetching the compiler, this once: ${megabytes(bytes)} of ${megabytes(size)} MB`;
      const doing = bytes < size ? fetching : "Starting the compiler";
      if (this.isBusy) showProgress({ doing, share: bytes / size });
    });
    this.builder = new Builder(catalog, new Toolchain(kit, this.workers));
    part("studio-stop").addEventListener("click", () => {
      this.workers.stop("Stopped.");
    });
  }

  /** For a game that has just been opened. It downloads nothing, and leaves a stranger's alone. */
  async getAhead(project: Project): Promise<void> {
    if (project.label.isGuest || !(await this.workers.isAtHand()) || this.isBusy) return;
    await Promise.allSettled([this.builder.compileAhead(project)]);
  }

  /** Throws if the game has errors, which are then on show. */
  async cartOf(project: Project): Promise<Uint8Array<ArrayBuffer>> {
    const { files } = project;
    if (this.last?.files === files) return this.last.cart;
    if (this.isBusy) throw new Error("The game is still being built.");
    this.isBusy = true;
    const showShare = (share: number) => {
      showProgress({ doing: `Compiling ${project.name}`, share });
    };
    showShare(0);
    try {
      this.showArt(project, await this.builder.art(project));
      const { problems, cart } = await this.builder.build(project, showShare);
      if (!this.isOpen(project))
        throw new Error(`${project.name} was closed while it was being built.`);
      showProblems(this.desk, problems);
      if (cart) return (this.last = { files, cart }).cart;
      const errors = problems.filter(({ isError }) => isError);
      if (errors[0]?.place && isWaitingFor(project, files)) this.desk.goTo(errors[0].place);
      throw new Error(`${project.name} has ${plural(errors.length, "error")}, listed below.`);
    } finally {
      this.isBusy = false;
      showProgress(undefined);
    }
  }

  /** If the converter cannot be fetched, the next build will say so. */
  followArt(project: Project): void {
    clearTimeout(this.artTimer);
    const convert = async () => {
      this.showArt(project, await this.builder.art(project));
    };
    this.artTimer = setTimeout(() => void Promise.allSettled([convert()]), ART_DELAY_MS);
  }

  private showArt(project: Project, art: Converted): void {
    if (!this.isOpen(project)) return;
    this.desk.showArtHeader(art.made.get("art/art.h"));
    if (art !== this.art) showProblems(this.desk, problemsOfArt(art));
    this.art = art;
  }
}
