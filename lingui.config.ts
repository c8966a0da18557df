import type { LinguiConfig } from "@lingui/conf";

export default {
  locales: ["en"],
  sourceLocale: "en",
  catalogs: [{ path: "dist/strings/{locale}", include: ["src/web/player", "src/web/shared"] }],
} satisfies LinguiConfig;
