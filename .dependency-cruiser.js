import { Compiler } from "@swc/core";
import { tiers } from "./scripts/tiers.js";

// dependency-cruiser never turns on swc's JSX option, and has no setting for it.
const { parseFileSync } = Compiler.prototype;
Compiler.prototype.parseFileSync = function parseWithJsx(path, options) {
  return parseFileSync.call(this, path, { ...options, tsx: path.endsWith(".tsx") });
};

const MODULES = "^src/server/modules";
const FEATURES = "^src/web/(?:player|admin)/features";
const PLAYER = "^src/web/player";
const anyOf = (names) => `${MODULES}/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const tierRules = tiers.map((names, tier) =>
  forbid(
    `tier-${tier}-imports-lower-tiers-only`,
    { path: anyOf(names) },
    { path: anyOf(tiers.slice(tier).flat()), pathNot: `${MODULES}/$1/` },
  ),
);

export default {
  forbidden: [
    ...tierRules,
    forbid("every-module-has-a-tier", {}, { path: MODULES, pathNot: anyOf(tiers.flat()) }),
    forbid(
      "modules-meet-at-index",
      { path: `${MODULES}/([^/]+/[^/]+)/` },
      { path: MODULES, pathNot: [`${MODULES}/$1/`, `${MODULES}/[^/]+/[^/]+/index\\.ts$`] },
    ),
    forbid(
      "modules-are-entered-at-index",
      { pathNot: MODULES },
      { path: MODULES, pathNot: `${MODULES}/[^/]+/[^/]+/index\\.ts$` },
    ),
    forbid(
      "modules-know-no-wiring",
      { path: MODULES },
      { path: "^src/server/", pathNot: "^src/server/(modules|platform)/" },
    ),
    forbid(
      "platform-knows-no-module",
      { path: "^src/server/platform/" },
      { path: "^src/server/", pathNot: "^src/server/platform/" },
    ),
    forbid(
      "maths-is-pure",
      { path: "^src/maths/" },
      // Of zod it takes only types: the server hands a game the library itself.
      { pathNot: ["^src/maths/", "@noble/", "fastest-levenshtein", "node_modules/zod/"] },
    ),
    forbid(
      "contract-is-pure",
      { path: "^src/contract/" },
      { pathNot: ["^src/(contract|maths)/", "node_modules/zod/"] },
    ),
    forbid(
      "features-never-import-each-other",
      { path: `${FEATURES}/([^/]+)/` },
      { path: FEATURES, pathNot: `${FEATURES}/$1/` },
    ),
    forbid(
      "components-call-no-api",
      // render.tsx is the server's way in, and tells the client where its answers come from.
      { path: "^src/web/.*\\.tsx$", pathNot: `${PLAYER}/render\\.tsx$` },
      { path: "^src/web/shared/(api|money-call)\\.ts$" },
    ),
    forbid("games-know-no-feature", { path: `${PLAYER}/(games|proofs)/` }, { path: FEATURES }),
    forbid("browser-never-imports-server", { path: "^src/web/" }, { path: "^src/server/" }),
    forbid(
      "simulation-shares-no-code-with-the-product",
      { path: "^test/simulation/", pathNot: "^test/simulation/site/" },
      { path: "^src/" },
    ),
    forbid(
      "model-stands-alone",
      { path: "^test/simulation/model/" },
      { pathNot: "^test/simulation/model/" },
    ),
    forbid("every-import-resolves", {}, { couldNotResolve: true, path: "^[.#]" }),
  ],
  options: {
    // TypeScript 7 has no JavaScript API to parse with.
    parser: "swc",
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
