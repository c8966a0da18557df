import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const NEEDS_A_SITE = /from "(?:#test\/(?!workbook)|#modules\/|[./]+\/scripts\/|node:child_process)/;
const SUPPORT_FILE = /from "(\.(?![./]*\/src\/)[^"]+\.ts)"/g;

function isPure(path: string): boolean {
  const text = readFileSync(path, "utf8");
  const supports = [...text.matchAll(SUPPORT_FILE)].map(([, name = ""]) => join(path, "..", name));
  return !NEEDS_A_SITE.test(text) && supports.every(isPure);
}

const tests = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name}`);

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", ...tests.filter(isPure)],
    isolate: false,
    testTimeout: 60_000,
  },
});
