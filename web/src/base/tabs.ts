// The tabs. The address's fragment names the open one, so links, Back and Forward all work.
// Anything after an = is that tab's own.
import { part } from "./dom";

const tabs = () => [...document.querySelectorAll<HTMLElement>("[role=tab]:not([hidden])")];
const nameOf = (tab: HTMLElement) => tab.getAttribute("aria-controls")?.replace(/-page$/, "") ?? "";

/** Sends "tabshown" to the window, after "tabchange" if it is one. */
function show(name: string): void {
  const chosen = tabs().find((tab) => nameOf(tab) === name) ?? tabs()[0];
  const isChange = chosen?.getAttribute("aria-selected") === "false";
  for (const tab of tabs()) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    part(`${nameOf(tab)}-page`).hidden = tab !== chosen;
  }
  if (isChange) dispatchEvent(new Event("tabchange"));
  dispatchEvent(new Event("tabshown"));
}

/** On a narrow or zoomed page the tabs are below the bench, and on a phone behind it. */
export function revealTabs(): void {
  document.body.classList.remove("handheld");
  const { top } = part("tabs").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) part("manual").scrollIntoView();
}

export function openTab(name: string): void {
  if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
  show(name);
  revealTabs();
}

/** `home` is the one for an address with no fragment. */
export function openTabs(home: string): void {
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
  const followAddress = () => {
    show(/^#([^=]+)/.exec(location.hash)?.[1] ?? home);
    if (location.hash) revealTabs();
  };
  history.scrollRestoration = "manual";
  followAddress();
  addEventListener("hashchange", () => {
    followAddress();
    all.find((tab) => tab.tabIndex === 0)?.focus({ preventScroll: true });
  });
}
