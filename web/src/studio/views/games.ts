// Choosing, starting and deleting games, and saying whether the open one is kept.
import { find, make, offer, part, perform, reasonOf, say, setText } from "../../base/dom";
import { paint, toImage } from "../../base/pixels";
import type { Arcade } from "../../virtual/arcade";
import { ICON_SIZE } from "../../virtual/survey";
import type { Kit, Start } from "../kit";
import { type Label, Project } from "../project/project";
import type { Shelf } from "../project/shelf";
import { gameName, startFrom } from "../project/starts";
import { ask, field } from "./dialog";

/** With no game of the maker's own, it is the starter, which is not kept until it is changed. */
export async function openSomeGame({ starts: [first] }: Kit, shelf: Shelf): Promise<void> {
  if (!(await shelf.reopen()) && first)
    shelf.add(Project.from(await startFrom(first.id, first.name)));
}

/** Games of one name are told apart by a number. */
function titled(labels: Label[]): [id: string, title: string][] {
  const counts = new Map<string, number>();
  return labels.map(({ id, name }) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return [id, count > 1 ? `${name} (${count})` : name];
  });
}

function showState(shelf: Shelf): void {
  const { keeper, project, labels } = shelf;
  const select = find("studio-game", HTMLSelectElement);
  offer(select, titled(labels));
  select.value = project.label.id;
  const trouble = keeper.trouble ?? shelf.trouble;
  const warnings = keeper.rescued
    .filter((path) => project.files.has(path))
    .map((path) => `Another tab changed a file at the same time. Its version is in ${path}.`);
  if (trouble !== undefined) {
    const reason = reasonOf(trouble).replace(/\.$/, "") || "its storage is full";
    warnings.push(
      `This browser cannot keep your work (${reason}). Download the folder before you close the page.`,
    );
  }
  say(part("studio-warning"), warnings.join("\n"), true);
  const unkept = project.label.isGuest
    ? "Shared with you. Change it to keep a copy."
    : "Not changed yet";
  const kept = keeper.isSafe ? "Kept in this browser" : "Keeping…";
  setText(
    part("studio-kept"),
    trouble !== undefined ? "Not kept" : keeper.isStored ? kept : unkept,
  );
}

function startCard({ stored }: Arcade, { id, title, group, name }: Start): HTMLElement {
  const entry = group === "game" ? stored.entries.find((each) => each.name === id) : undefined;
  const choice = make("input", { type: "radio", name: "start", value: id, required: true });
  choice.dataset.name = name;
  const icon = entry ? [paint(make("canvas"), toImage(entry.icon, ICON_SIZE))] : [];
  return make("label", { className: "start" }, choice, ...icon, entry?.title ?? title);
}

function offerStarts(kit: Kit, arcade: Arcade, shelf: Shelf): void {
  for (const start of kit.starts) part(`start-${start.group}s`).append(startCard(arcade, start));
  const name = field("game-dialog", "name");
  let suggested = "";
  const suggest = (choice: HTMLInputElement) => {
    if (name.value !== suggested) return;
    name.value = suggested = choice.dataset.name ?? "";
  };
  part("game-dialog").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "radio") suggest(target);
  });
  part("studio-new").addEventListener("click", () => {
    const first = field("game-dialog", "start");
    first.checked = true;
    name.value = suggested;
    suggest(first);
    ask("game-dialog", async (answers) => {
      const draft = await startFrom(answers("start"), gameName(arcade.catalog, answers("name")));
      shelf.add(Project.from(draft));
      await shelf.keeper.keep();
    });
  });
}

export function openGames(kit: Kit, arcade: Arcade, shelf: Shelf): void {
  const message = part("studio-message");
  const select = find("studio-game", HTMLSelectElement);
  shelf.addEventListener("state", () => {
    showState(shelf);
  });
  select.addEventListener("change", () => {
    perform(message, async () => {
      await shelf.open(select.value).finally(() => {
        showState(shelf);
      });
      return "";
    });
  });
  part("studio-delete").addEventListener("click", () => {
    perform(message, async () => {
      const title = select.selectedOptions[0]?.text ?? "";
      if (!confirm(`Delete ${title} and all its files from this browser? This cannot be undone.`))
        return "";
      await shelf.removeOpen();
      await openSomeGame(kit, shelf);
      return `Deleted ${title}.`;
    });
  });
  offerStarts(kit, arcade, shelf);
}
