import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { call, registerMembers } from "./register-members.ts";
import { signInAsOwner } from "./sign-in.ts";

/** Each line's rebate rates, from its top agent down. */
const RATES = [0.5, 0.4, 0.3, 0.2, 0.1];
const LINES = 10;
const reason = "Benchmark";

/** Its turnover is too high to be reached, so every bet feeds it. */
const BONUS = {
  ...{ title: "Benchmark", description: "", imageUrl: null, code: "", version: 0 },
  ...{ enabled: true, startsAt: null, endsAt: null },
  terms: {
    ...USUAL_TERMS,
    ...{ trigger: "join", reward: "amount", amount: "1000", turnover: 10 },
    weights: { ...USUAL_TERMS.weights, arcade: 100 },
  },
};

/** Gives each member a running bonus, and a place under five levels of agents. */
export async function enrolMembers(url: string, tokens: string[]): Promise<void> {
  const owner = await signInAsOwner(url);
  const agents = await registerMembers(url, LINES * RATES.length);
  const lowest: string[] = [];

  async function place(token: string, upline: string, makesAgent: boolean): Promise<string> {
    const info = await call<{ account: string }>(url, "GET /wps/member/info", undefined, token);
    const move = { username: info.account, upline, makesAgent, reason };
    await call(url, "PUT /admin/api/agents/placement", move, owner);
    return info.account;
  }

  for (const [index, token] of agents.entries()) {
    const line = index % LINES;
    const username = await place(token, lowest[line] ?? "", true);
    const rates = { arcade: RATES[Math.floor(index / LINES)] };
    await call(url, "PUT /admin/api/agents/rates", { username, rates, reason }, owner);
    lowest[line] = username;
  }
  const { id } = await call<{ id: string }>(url, "PUT /admin/api/promotions", BONUS, owner);
  for (const [index, token] of tokens.entries()) {
    await place(token, lowest[index % LINES] ?? "", false);
    await call(url, "POST /wps/relay/promotions/join", { promotionId: id, version: 1 }, token);
  }
}
