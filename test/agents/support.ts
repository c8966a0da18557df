import { pesos } from "#maths/money";
import { saveSettings } from "#modules/base/settings";
import { agentSettings } from "#modules/business/agents";
import { vipSettings } from "#modules/business/club";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { booksOf } from "../money/books.ts";

export const tier = (from: number, activeMembers: number, percent: number) => ({
  from,
  activeMembers,
  percent,
});

export function salary(kind: string, tiers: object[], changes = {}) {
  return { kind, tiers, activeFrom: 1_000, cap: 1_000, groups: ["arcade"], ...changes };
}

export function dividend(percent: number, changes = {}) {
  const terms = { activeFrom: 1_000, period: "half_month", feePercent: 0, ...changes };
  return { kind: "dividend", tiers: [tier(0, 0, percent)], ...terms };
}

/** A site without VIP rebates, whose dice pay what a test says. Times are Manila's. */
export async function agentSite(start: string, options = {}) {
  const site = await siteForSuite(options);
  site.clock.set(`${start}+08:00`);
  await saveSettings(site.platform, vipSettings, { levels: [] });
  await saveSettings(site.platform, agentSettings, { approveAbove: 1_000 });
  await site.db
    .updateTable("games")
    .set({ maxStake: pesos("50000") })
    .where("gameId", "=", "dice")
    .execute();
  const books = booksOf(site);
  const reason = "For a test";

  const world = {
    site,
    staff: await newStaff(site),
    /** Everybody stays logged in. */
    async travel(moment: string) {
      site.clock.set(`${moment}+08:00`);
      await site.db.updateTable("sessions").set({ lastActiveAt: site.clock.now() }).execute();
      world.staff = await newStaff(site);
    },
    async settle(moment: string) {
      await world.travel(moment);
      await Promise.all([1, 2].map(() => site.platform.jobs.runNow("settle-commissions")));
    },
    move: ({ username }, upline?, makesAgent = false) =>
      world.staff.call("PUT /admin/api/agents/placement", {
        username,
        upline: upline?.username ?? "",
        makesAgent,
        reason,
      }),
    setRates: ({ username }, rates) =>
      world.staff.call("PUT /admin/api/agents/rates", { username, rates, reason }),
    async recruit(agent, options = {}) {
      const { code } = await agent.value("GET /wps/agent/affiliate");
      return site.newPlayer({ affiliateCode: code, ...options });
    },
    async topAgent(arcade = 0, options = {}) {
      const agent = await site.newPlayer(options);
      await world.move(agent, undefined, true);
      await world.setRates(agent, { arcade });
      return agent;
    },
    async subAgent(upline, arcade = 0) {
      const agent = await world.recruit(upline);
      const { username } = agent;
      await upline.value("POST /wps/agent/downline/promote", { username });
      await upline.value("POST /wps/agent/updateDownlineRebates", { username, rates: { arcade } });
      return agent;
    },
    /** From the house, where there is no payer. */
    offer: ({ username }, terms, payer?) =>
      payer
        ? payer.call("POST /wps/agent/contracts", { username, terms })
        : world.staff.call("POST /admin/api/agents/contracts", { username, terms }),
    async agree(agent, terms, payer?) {
      const { value } = await world.offer(agent, terms, payer);
      await agent.value("POST /wps/agent/contracts/answer", {
        contractId: value.id,
        isAccepted: true,
      });
      return value.id;
    },
    /** Without a payout, the bet stays open. */
    async bet(player, stake: string, payout?: string) {
      const receipt = await books.bet(await site.memberIdOf(player), stake, { payout });
      if (!receipt.roundId) throw new Error(`The bet was refused: ${receipt.code}`);
      return BigInt(receipt.roundId);
    },
    async overview(agent, query = "") {
      await site.platform.outbox.drain();
      return agent.value(`GET /wps/agent/team/overview?${query}`);
    },
    /** Oldest first, each as "kind amount status". */
    async statements(agent) {
      const { list } = await agent.value("GET /wps/agent/statements");
      return list.reverse().map(({ kind, amount, status }) => `${kind} ${amount} ${status}`);
    },
    async decide({ username }, isApproved = true) {
      const { list } = await world.staff.value(
        `GET /admin/api/agents/statements?status=waiting&username=${username}`,
      );
      const route = `POST /admin/api/agents/statements/${list[0].id}/decision`;
      return Promise.all([1, 2, 3].map(() => world.staff.call(route, { isApproved, reason })));
    },
  };
  return world;
}
