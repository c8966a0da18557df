import type { Platform } from "#platform/platform";
import { demoAgents } from "./demo-agents.ts";
import { demoCashier, demoTransfers } from "./demo-cashier.ts";
import { demoContent, demoMessages } from "./demo-content.ts";
import { demoDesk } from "./demo-desk.ts";
import { demoLottery } from "./demo-lottery.ts";
import { demoMemberLogins, demoPassword, setDemoPasswords } from "./demo-members.ts";
import { demoCrowdPlay, demoLoginsPlay } from "./demo-play.ts";
import { demoPokerHands, demoPokerTables } from "./demo-poker.ts";
import { demoPromotions } from "./demo-promotions.ts";
import { demoProtection } from "./demo-protection.ts";
import { demoSports, stockSportsbook } from "./demo-sports.ts";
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

/** What may fill in while the site is already answering. */
const historySteps: DemoStep[] = [
  demoPokerTables,
  demoLottery,
  demoTables,
  demoSports,
  demoPokerHands,
  demoCashier,
  demoProtection,
  demoTransfers,
  demoWithdrawals,
  demoLoginWithdrawal,
  demoAgents,
  demoCrowdPlay,
  demoVendorRounds,
];

export async function seedDemo(platform: Platform): Promise<DemoLogins> {
  const password = await demoPassword(platform);
  await setUpDemoStaff(platform, password);
  await runDemoSteps(platform, "demo data", firstSteps);
  await stockSportsbook(platform);
  await setDemoPasswords(platform, password);
  return { accounts: [...demoMemberLogins, ...demoStaffLogins], password };
}

export function seedDemoHistory(platform: Platform): Promise<void> {
  return runDemoSteps(platform, "demo history", historySteps);
}
