import "#shared/tokens.css";
import "./base.css";
import { I18nProvider } from "@lingui/react";
import { type QueryClient, QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { i18n } from "#shared/i18n.ts";
import { FeaturesContext } from "../ui/feature.tsx";
import { features } from "./features.ts";
import { Shell } from "./shell.tsx";

export function App({ queryClient }: { queryClient: QueryClient }): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <I18nProvider i18n={i18n}>
        <FeaturesContext value={features}>
          <Shell />
        </FeaturesContext>
      </I18nProvider>
    </QueryClientProvider>
  );
}
