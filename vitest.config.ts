import { defineConfig } from "vitest/config";

// These read files that are not part of the project, so they run only when told where those are.
const fixtureChecks = process.env.FIXTURES_DIR ? ["test/**/*.fixtures.ts"] : [];

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts", ...fixtureChecks],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/each-file.ts",
    // Loading the server anew for each file would take longer than most files' tests.
    isolate: false,
    // A server that a test starts would otherwise spend most of its time making demo history.
    env: { DEMO_HISTORY: "off" },
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
