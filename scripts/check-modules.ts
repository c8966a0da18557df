import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { checkRoutes } from "./modules/check-routes.ts";
import { checkTableUses } from "./modules/check-table-uses.ts";
import { parseSource } from "./modules/syntax.ts";
import { offers } from "./offers.js";
import { tiers } from "./tiers.js";

const SERVER = "src/server";

const sources = readdirSync(SERVER, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
  .map((path) => path.replaceAll(sep, "/"))
  .map((path) => parseSource({ path, text: readFileSync(join(SERVER, path), "utf8") }));

const problems = [...checkTableUses(sources, { tiers, offers }), ...checkRoutes(sources)];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
