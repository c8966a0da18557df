import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const NEEDS_A_SITE = /from "(?:#test\/(?!workbook)|#modules\/|[./]+\/scripts\/|node:child_process)/;
const SUPPORT_FILE = /from "(\.(?![./]*\/src\/)[^"]+\.ts)"/g;

function isPure(test: string): boolean {
  const files = new Set([test]);
  // A set's loop also reaches what is added during it.
  for (const path of files) {
    const text = readFileSync(path, "utf8");
    if (NEEDS_A_SITE.test(text)) return false;
    for (const [, name = ""] of text.matchAll(SUPPORT_FILE)) files.add(join(path, "..", name));
  }
  return true;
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
