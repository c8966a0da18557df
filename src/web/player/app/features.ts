import { msg } from "@lingui/core/macro";
import type { Feature, PageProps, PageRoute } from "../ui/feature.tsx";
import { HomePage } from "./home-page.tsx";

export const features = Object.entries(
  import.meta.glob<Feature>("../features/*/routes.ts", { eager: true, import: "default" }),
);

const home: PageRoute = {
  paths: ["/m/home", "/", "/m", "/m/index", "/m/index.html"],
  title: msg`Home`,
  chrome: "home",
  page: HomePage,
  prefetch: (queryClient) =>
    Promise.all(features.map(([, feature]) => feature.prefetchHome?.(queryClient))),
};

const routes = [home, ...features.flatMap(([, feature]) => feature.routes ?? [])];

export function findRoute(path: string): ({ route: PageRoute } & PageProps) | undefined {
  for (const route of routes) {
    for (const pattern of route.paths) {
      const params = matchPath(pattern, path);
      if (params) return { route, params };
    }
  }
  return undefined;
}

function matchPath(pattern: string, path: string): PageProps["params"] | undefined {
  if (!pattern.includes(":")) return path === pattern || path === `${pattern}/` ? {} : undefined;
  const source = pattern.replace(/\./g, "\\.").replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const match = new RegExp(`^${source}/?$`).exec(path);
  return match ? { ...match.groups } : undefined;
}
