import "./prepare-tests.js";
import { run } from "./keep-current.js";

const filters = process.argv.slice(2);
if (filters.length === 0) process.env.EVERY_TEST = "yes";
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...filters]);
