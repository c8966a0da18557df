import type { MessageDescriptor } from "@lingui/core";
import type { QueryClient } from "@tanstack/react-query";
import {
  type ComponentType,
  createContext,
  lazy,
  type ReactNode,
  useContext,
  useState,
} from "react";
import type { PageAccess } from "../session/admission.ts";
import { OnDemand } from "./on-demand.tsx";

export type HeaderAction =
  "home" | "service" | "trial" | "login" | "register" | "deposit" | "logout";

export interface PageProps {
  /** The `:named` parts of the path. */
  params: Record<string, string>;
}

export interface PageRoute {
  /** Aliases share everything below. */
  paths: string[];
  title: MessageDescriptor;
  page: Part<PageProps>;
  /** Left out, anyone may open the page. */
  access?: PageAccess;
  /** Where a visitor is sent instead of to login. */
  visitorsGoTo?: string;
  /** Where the back arrow leads. The default is the in-app history, else home. */
  back?: "home" | "none";
  /**
   * - home: the logo header, the secondary bar and the bottom menu.
   * - menu (the default): a titled header, the secondary bar and the bottom menu.
   * - header: a titled header alone.
   * - none: the page draws everything itself.
   */
  chrome?: "home" | "menu" | "header" | "none";
  /** The default is customer service. */
  headerActions?: HeaderAction[];
  /** The page stays open during maintenance and from a restricted region. */
  alwaysOpen?: true;
  /**
   * Makes the server render the page, with this data. Import the page's CSS in routes.ts too,
   * so that it is there for the first paint.
   */
  prefetch?(queryClient: QueryClient, path: string): Promise<unknown>;
}

/** Places in the chrome and the home page that any feature may fill. */
export type SlotName =
  /** Mounted on every page once the browser has taken over: dialogs and watchers. It may be lazy. */
  | "overlay"
  | "above-home-header"
  | "home-header-action"
  | "secondary-bar"
  /** Rows of the sidebar's list. It may be lazy. */
  | "sidebar"
  | "home-top"
  | "home-lobby"
  | "home-bottom"
  | "live-category"
  /** These three are lazy, inside their page's own Suspense. */
  | "member-home"
  | "deposit"
  | "game";

/** The default export of a feature's routes.ts. That file is in the first bundle, so keep it small. */
export interface Feature {
  routes?: PageRoute[];
  slots?: Partial<Record<SlotName, ComponentType>>;
  /** Loads what this feature's slots need for the home page to be rendered on the server. */
  prefetchHome?(queryClient: QueryClient): Promise<unknown>;
}

type Part<Props> = ComponentType<Props> & { preload?(): Promise<unknown> };

/** `lazyPart(() => import("./deposit-page.tsx"), "DepositPage")`. Once preloaded, it renders at once. */
export function lazyPart<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): Part<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<{ default: ComponentType<Props> }> {
    loaded = (await load())[name];
    return { default: loaded };
  }
  const Lazy = lazy(preload);

  function LazyPart(props: Props): ReactNode {
    const [Component] = useState<ComponentType<Props>>(() => loaded ?? Lazy);
    return <Component {...props} />;
  }
  return Object.assign(LazyPart, { preload });
}

export const FeaturesContext = createContext<[name: string, feature: Feature][]>([]);

export function Slot({ name }: { name: SlotName }): ReactNode {
  return useContext(FeaturesContext).map(([featureName, { slots }]) => {
    const Part = slots?.[name];
    if (!Part) return null;
    if (name !== "overlay" && name !== "sidebar") return <Part key={featureName} />;
    return (
      <OnDemand key={featureName}>
        <Part />
      </OnDemand>
    );
  });
}
