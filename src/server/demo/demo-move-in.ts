import { saveFilter } from "#modules/business/audiences";
import { checkFile, moveImport } from "#modules/desks/move-in";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

const PLAYERS = `Username,Date of birth,Balance,Upline,Excluded until,Tags
demo.moved.agent,1984-02-29,12500,,,demo
demo.moved.player,1990-05-17,1234.50,demo.moved.agent,,demo
demo.moved.resting,1978-11-30,80,,permanent,demo`;

export const demoMoveIn: DemoStep = {
  name: "an import and a saved filter",
  async run(platform) {
    const author = demoAuthor(platform);
    const conditions = { depositsFrom: "100", idleDays: "7" };
    // A run that was interrupted has taken the name.
    await saveFilter(platform, author, { name: "Demo: depositors away for a week", conditions });
    const options = { fileName: "demo-players.csv" };
    const { id } = accepted(await checkFile(platform, author, new Blob([PLAYERS]), options));
    const proposal = { action: "propose", reason: "Demo data" } as const;
    accepted(await moveImport(platform, author, BigInt(id), proposal));
  },
};
