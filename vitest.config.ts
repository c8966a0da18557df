import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const LONGEST = /simulation|fault-run|taps-and|routes|settings-browser|error-words|intent/;

/** A long file that began last would run alone, with a core to spare. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((first, second) => rankOf(first) - rankOf(second));
  }
}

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
    // A worker holds a whole server, and would otherwise spend much of its time collecting garbage.
    execArgv: ["--max-semi-space-size=64", "--no-parallel-scavenge"],
    sequence: { sequencer: LongestFirst },
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
