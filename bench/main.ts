import { buildIfNeeded } from "../scripts/keep-current.js";
import { measureBackOffice } from "./back-office.ts";
import { measureBackupMemory } from "./backup-memory.ts";
import { measureCardTables } from "./card-tables.ts";
import { measureConnectedPlayers } from "./connected-players.ts";
import { measureDiceBets, measureStoredRounds } from "./dice-bets.ts";
import {
  measureCostlyLists,
  measureCostlyUploads,
  measureLargeImport,
  measureLockedWallets,
  measureLoginRush,
} from "./disturbed.ts";
import { measureGameFrames } from "./game-frames.ts";
import { measureHomePage } from "./home-page.ts";
import { measureLargeLobby } from "./large-lobby.ts";
import { measureLotteryDraw } from "./lottery-draw.ts";
import { measureMix } from "./mix.ts";
import { measureNightlyCheck } from "./nightly-check.ts";
import { measurePlayerImport } from "./player-import.ts";
import { measurePlayerRecords } from "./player-records.ts";
import type { Row } from "./row.ts";
import { runSimulation } from "./simulation.ts";
import { measureSoak } from "./soak.ts";
import { measureTeamOverview } from "./team-overview.ts";
import { measureVendorBets } from "./vendor-bets.ts";

const rows: Record<string, () => Promise<Row>> = {
  mix: measureMix,
  "dice-bets": measureDiceBets,
  "stored-rounds": measureStoredRounds,
  "vendor-bets": measureVendorBets,
  "home-page": measureHomePage,
  "game-frames": measureGameFrames,
  "lottery-draw": measureLotteryDraw,
  "back-office": measureBackOffice,
  "connected-players": measureConnectedPlayers,
  "nightly-check": measureNightlyCheck,
  "backup-memory": measureBackupMemory,
  "player-records": measurePlayerRecords,
  "large-lobby": measureLargeLobby,
  "card-tables": measureCardTables,
  "login-rush": measureLoginRush,
  "large-import": measureLargeImport,
  "player-import": measurePlayerImport,
  "locked-wallets": measureLockedWallets,
  "costly-uploads": measureCostlyUploads,
  "costly-lists": measureCostlyLists,
  soak: measureSoak,
  "team-overview": measureTeamOverview,
  simulation: runSimulation,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(rows, name));
if (unknown) {
  console.error(`There is no row "${unknown}"; choose from ${Object.keys(rows).join(", ")}.`);
  process.exit(1);
}

buildIfNeeded();
const results: Record<string, Row> = {};
for (const [name, measure] of Object.entries(rows)) {
  if (asked.length === 0 || asked.includes(name)) results[name] = await measure();
}
console.table(results);
if (Object.values(results).some((row) => !row.met)) process.exitCode = 1;
