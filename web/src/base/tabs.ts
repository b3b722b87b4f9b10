// The tabs. The address's fragment names the open one, so each can be linked to.
import { part } from "./dom";

const tabs = () => [...document.querySelectorAll<HTMLElement>("[role=tab]:not([hidden])")];
const nameOf = (tab: HTMLElement) => tab.getAttribute("aria-controls")?.replace(/-page$/, "") ?? "";

export function isOpen(name: string): boolean {
  return !part(`${name}-page`).hidden;
}

/** Also sends "tabchange" to the window. */
export function openTab(name: string): void {
  const chosen = tabs().find((tab) => nameOf(tab) === name) ?? tabs()[0];
  if (chosen?.getAttribute("aria-selected") === "true") return;
  for (const tab of tabs()) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    part(`${nameOf(tab)}-page`).hidden = tab !== chosen;
  }
  if (name) history.replaceState(null, "", `#${name}`);
  dispatchEvent(new Event("tabchange"));
}

export function openTabs(): void {
  const all = tabs();
  all.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      openTab(nameOf(tab));
    });
    tab.addEventListener("keydown", (event) => {
      const moves: Record<string, number> = {
        ArrowLeft: index - 1,
        ArrowRight: index + 1,
        Home: 0,
        End: -1,
      };
      const move = moves[event.key];
      if (move === undefined) return;
      event.preventDefault();
      all.at(move % all.length)?.focus();
      all.at(move % all.length)?.click();
    });
  });
  openTab(location.hash.slice(1));
  addEventListener("hashchange", () => {
    openTab(location.hash.slice(1));
    all.find((tab) => tab.tabIndex === 0)?.focus();
  });
}
