import type { LucideIcon } from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { Permission } from "#contract/permissions";

export const MENU_GROUPS = [
  "Overview",
  "Players",
  "Compliance",
  "Payments",
  "Support",
  "Games",
  "Lottery",
  "Marketing",
  "Agents",
  "Site",
  "Reports",
  "Administration",
] as const;

/** A feature's routes.ts exports a list of these as its default. */
export interface AdminRoute {
  /** Below /admin, in wouter's syntax. */
  path: string;
  page: ComponentType;
  /** Left out, anyone who is signed in may open it. */
  permission?: Permission;
  menu?: { group: (typeof MENU_GROUPS)[number]; label: string; icon: LucideIcon };
}

export function lazyPage<Name extends string>(
  load: () => Promise<Record<Name, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

export type MenuPage = NonNullable<AdminRoute["menu"]> & { path: string };
