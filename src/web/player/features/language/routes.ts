import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { LanguageLoader } from "./use-language.ts";

export default {
  routes: [
    {
      paths: ["/m/language"],
      title: msg`Language`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./language-page.tsx"), "LanguagePage"),
    },
  ],
  slots: { overlay: LanguageLoader },
} satisfies Feature;
