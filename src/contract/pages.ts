import { endpoint } from "./endpoint.ts";

export const openPlayerPage = endpoint({
  route: "GET /m/*",
  summary: "A page of the player site",
  access: "public",
  alwaysOpen: true,
  produces: "text/html",
});

export const openSpeedPage = endpoint({
  ...openPlayerPage,
  route: "GET /speed.html",
  summary: "The domain speed test",
});

export const openSandboxPage = endpoint({
  route: "GET /sandbox/*",
  summary: "Demo mode: a page of a sandbox",
  access: "public",
  alwaysOpen: true,
  produces: "text/html",
});

export const openAdminPage = endpoint({
  route: "GET /admin/*",
  summary: "A page of the back office",
  access: "public",
  produces: "text/html",
});

export const openAdminHome = endpoint({ ...openAdminPage, route: "GET /admin", alwaysOpen: true });

/** Asks the API for a path with its query, and gives the JSON reply. */
export type FetchJson = (path: string) => Promise<unknown>;

/** What the built player site offers the server. */
export interface PageRenderer {
  /** Whether the path is a page, and if so whether the server renders its content. */
  classify(path: string): "rendered" | "shell" | "unknown";
  render(
    path: string,
    siteUrl: string,
    fetchJson: FetchJson,
  ): Promise<{ head: string; body: string }>;
}
