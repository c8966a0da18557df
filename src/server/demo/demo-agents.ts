import type { ContractTerms } from "#contract/commissions";
import { forEachGroup, GAME_GROUPS } from "#maths/game-groups";
import {
  answerOffer,
  offerContract,
  promoteDownline,
  setRatesByStaff,
  setSubAgentRates,
  settleCommissions,
} from "#modules/business/agents";
import { type Member, MemberType } from "#modules/people/members";
import { playRound } from "#modules/products/house-games";
import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { payDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

const PLAYERS_PER_AGENT = 2;
/** Each player's dice stakes, by days ago. Yesterday's are enough for a salary that needs approval. */
const STAKES = [[400], [1000, 1000, 1000, 1000], [900, 500], [700], [1000, 300], [600], [350]];

const salary = { activeFrom: 100, cap: 2_000, groups: [...GAME_GROUPS] };
const firstTier = { from: 1_000, activeMembers: 2, percent: 0.1 };
const topTier = { from: 20_000, activeMembers: 5, percent: 0.15 };

const daily: ContractTerms = { kind: "daily", ...salary, tiers: [firstTier, topTier] };
const hourly: ContractTerms = { kind: "hourly", ...salary, tiers: [{ ...topTier, percent: 0.05 }] };
const dividend: ContractTerms = {
  kind: "dividend",
  activeFrom: 500,
  period: "half_month",
  feePercent: 10,
  tiers: [
    { from: 0, activeMembers: 3, percent: 20 },
    { from: 50_000, activeMembers: 20, percent: 30 },
  ],
};

/** Three levels of agents under the `agent` login, a week of play, and an offer still to answer. */
export const demoAgents: DemoStep = {
  name: "the agent's team",
  async run(platform) {
    const daysAgo = (days: number): Platform =>
      at(platform, shifted(platform.clock.now(), -days * DAY));
    const agents = await buildTeam(daysAgo(20));
    const players = await recruitPlayers(daysAgo(STAKES.length - 1), agents);
    for (const [days, stakes] of [...STAKES.entries()].reverse()) {
      if (platform.background.stopping.aborted) return;
      await settleCommissions(daysAgo(days));
      for (const player of players) await play(daysAgo(days), player, days, stakes);
    }
    accepted(
      await offerContract(platform, demoAuthor(platform), { username: "agent", terms: hourly }),
    );
  },
};

async function buildTeam(platform: Platform): Promise<Member[]> {
  const staff = demoAuthor(platform);
  const top = await demoMember(platform, "agent", MemberType.topAgent);
  const rates = forEachGroup(() => 0.4);
  accepted(await setRatesByStaff(platform, staff, { username: "agent", rates, reason: "Demo" }));
  const middle = await addSubAgent(platform, top, "demo_city", 0.3);
  const local = await addSubAgent(platform, middle, "demo_barangay", 0.15);

  for (const [payer, { id, username }, terms] of [
    [staff, top, daily],
    [staff, top, dividend],
    [top.id, middle, { ...daily, tiers: [firstTier] }],
  ] satisfies [unknown, Member, ContractTerms][]) {
    const offer = accepted(await offerContract(platform, payer, { username, terms }));
    accepted(await answerOffer(platform, id, { contractId: offer.id, isAccepted: true }));
  }
  return [top, middle, local];
}

function recruit(platform: Platform, agent: Member, username: string): Promise<Member> {
  return demoMember(platform, username, MemberType.player, { referrerId: agent.id });
}

async function addSubAgent(
  platform: Platform,
  upline: Member,
  username: string,
  percent: number,
): Promise<Member> {
  const member = await recruit(platform, upline, username);
  accepted(await promoteDownline(platform, upline.id, username));
  accepted(
    await setSubAgentRates(platform, upline.id, { username, rates: forEachGroup(() => percent) }),
  );
  return member;
}

async function recruitPlayers(platform: Platform, agents: Member[]): Promise<Member[]> {
  const players: Member[] = [];
  for (const [level, agent] of agents.entries()) {
    for (let number = 1; number <= PLAYERS_PER_AGENT; number += 1) {
      const player = await recruit(platform, agent, `demo_team_${level + 1}${number}`);
      await payDemoDeposit(platform, {
        memberId: player.id,
        amount: "9000",
        retryKey: "demo deposit",
      });
      players.push(player);
    }
  }
  return players;
}

async function play(
  platform: Platform,
  { id: memberId }: Member,
  day: number,
  stakes: number[],
): Promise<void> {
  for (const [round, stake] of stakes.entries()) {
    const bet = { gameId: "dice", stake: String(stake), bet: { over: 50 } };
    accepted(
      await playRound(platform, { memberId, sessionId: null }, bet, `demo round ${day}.${round}`),
    );
  }
}
