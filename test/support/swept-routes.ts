import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Providers' callbacks carry no key of ours. Their own tests repeat them by the provider's id. */
export function isChange({ route, poll, produces, signatureHeader }): boolean {
  return !(route.startsWith("GET") || poll || produces || signatureHeader);
}

/** Where the test files note each route that was sent twice. */
export function sweptRoutesFile(scratchFolder: string): string {
  return join(scratchFolder, "sent-twice.txt");
}

export function findUnsweptRoutes(endpoints, scratchFolder: string): string[] {
  const file = sweptRoutesFile(scratchFolder);
  const swept = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const routes = endpoints.filter(isChange).map(({ route }) => route);
  return routes.filter((route) => !swept.includes(route));
}
