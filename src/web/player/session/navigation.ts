import { navigate } from "wouter/use-browser-location";
import { isSitePath } from "#maths/safe-link";

export const HOME = "/m/home";

/** How many of our own pages lie behind the current history entry. */
let depth = 0;
let cameByHistory = false;
const scrollByDepth = new Map<number, number>();

export function trackHistory(): void {
  // The prototype's method, because wouter's patched one would announce a navigation.
  const stamp = (): void => History.prototype.replaceState.call(history, { depth }, "");
  const moveTo = (nextDepth: number, byHistory: boolean): void => {
    scrollByDepth.set(depth, scrollY);
    depth = nextDepth;
    cameByHistory = byHistory;
    stamp();
  };
  depth = history.state?.depth ?? 0;
  history.scrollRestoration = "manual";
  stamp();
  addEventListener("pushState", () => moveTo(depth + 1, false));
  addEventListener("replaceState", () => moveTo(depth, false));
  addEventListener("popstate", () => moveTo(history.state?.depth ?? 0, true));
}

/** Back and Forward return to where the page was; any other arrival starts at the top. */
export function scrollToArrivalPosition(): void {
  scrollTo(0, cameByHistory ? (scrollByDepth.get(depth) ?? 0) : 0);
}

export function goBack(): void {
  if (depth > 0) history.back();
  else navigate(HOME, { replace: true });
}

/** The login page, which afterwards returns to the given page, or to this one. */
export function loginPath(returnTo?: string): string {
  return `/m/login${thenTo(returnTo)}`;
}

/** The query with which an entrance page leads on to the given page, or back to this one. */
export function thenTo(path: string = location.pathname + location.search): string {
  return `?next=${encodeURIComponent(path)}`;
}

/** Where to go after logging in or registering. */
export function pathAfterLogin(): string {
  const next = new URLSearchParams(location.search).get("next");
  return next && isSitePath(next) ? next : HOME;
}
