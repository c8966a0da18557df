import type { Platform } from "#platform/platform";
import { demoAgents } from "./demo-agents.ts";
import { demoBanks, demoStatement } from "./demo-banks.ts";
import { demoCashier, demoTransfers } from "./demo-cashier.ts";
import { demoCompliance } from "./demo-compliance.ts";
import { demoContent, demoMessages } from "./demo-content.ts";
import { demoDesk } from "./demo-desk.ts";
import { demoHarm } from "./demo-harm.ts";
import { demoIntegrations } from "./demo-integrations.ts";
import { demoLottery, demoLotteryToday } from "./demo-lottery.ts";
import { demoMemberLogins, demoPassword, setDemoPasswords } from "./demo-members.ts";
import { demoSignedMonth } from "./demo-month.ts";
import { demoMoveIn } from "./demo-move-in.ts";
import { demoCrowdPlay, demoLoginsPlay } from "./demo-play.ts";
import { demoPokerHands, demoPokerTables, demoTongitsTables } from "./demo-poker.ts";
import { demoPromotions } from "./demo-promotions.ts";
import { demoProtection } from "./demo-protection.ts";
import { demoRisk } from "./demo-risk.ts";
import { demoSports, demoSportsToday, stockSportsbook } from "./demo-sports.ts";
import { demoStaffLogins, setUpDemoStaff } from "./demo-staff.ts";
import { type DemoStep, runDemoSteps } from "./demo-step.ts";
import { demoTables } from "./demo-tables.ts";
import { demoVendorRounds } from "./demo-vendor.ts";
import { demoLoginWithdrawal, demoWithdrawals } from "./demo-withdrawals.ts";

export interface DemoLogins {
  accounts: { username: string; role: string }[];
  password: string;
}

/** What the first page and the printed logins need. */
const firstSteps: DemoStep[] = [
  demoContent,
  demoLoginsPlay,
  demoMessages,
  demoDesk,
  demoPromotions,
];

/**
 * The `demo` login's play, oldest first. Records are listed in the order of their making, so each
 * step keeps to a later time than the one before.
 */
const loginSteps: DemoStep[] = [
  demoPokerTables,
  demoTongitsTables,
  demoPokerHands,
  demoSports,
  demoLottery,
  demoBanks,
  demoLoginWithdrawal,
  demoTables,
  demoLotteryToday,
  demoSportsToday,
];

const crowdSteps: DemoStep[] = [
  demoIntegrations,
  demoCashier,
  demoProtection,
  demoCompliance,
  demoTransfers,
  demoStatement,
  demoWithdrawals,
  demoAgents,
  demoCrowdPlay,
  demoVendorRounds,
  demoHarm,
  demoRisk,
  demoSignedMonth,
  demoMoveIn,
];

export async function seedDemo(platform: Platform): Promise<DemoLogins> {
  const password = await demoPassword(platform);
  await setUpDemoStaff(platform, password);
  await runDemoSteps(platform, "demo data", firstSteps);
  await stockSportsbook(platform);
  await setDemoPasswords(platform, password);
  return { accounts: [...demoMemberLogins, ...demoStaffLogins], password };
}

/** What may fill in while the site is already answering. */
export async function seedDemoHistory(platform: Platform): Promise<void> {
  const { background } = platform;
  // The site's own timers would settle these past bets at today's date.
  await background.withoutRepeats(() => runDemoSteps(platform, "demo history", loginSteps));
  if (!background.stopping.aborted) await runDemoSteps(platform, "demo history", crowdSteps);
}
