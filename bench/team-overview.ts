import { type Server, startServer } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { fillSite } from "./fill-site.ts";
import { call } from "./register-members.ts";
import type { Row } from "./row.ts";
import { callerOf, PASSWORD } from "./sign-in.ts";
import { type Caller, timeRatio } from "./time-ratio.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

const ROUNDS_PER_MEMBER = 3;

const monthAgo = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);
const calls = ["team/overview", `team/overview?from=${monthAgo}`, `downlines?from=${monthAgo}`];

/** Spreads the new members over the demo's three levels, and reopens the hours that the demo settled. */
const PLACE_IN_TEAM = `
  insert into placements (member_id, uplines)
  select id, line[1 + id % 3:] from members, (
    select array_agg(id order by id desc) as line from members where type in (1, 2)
  ) as agents where public_id like 'bench%';

  update team_sizes set members = (select count(*) from placements where agent_id = any(uplines));
  update team_calendar set closed_until = '2000-01-01Z'`;

/** The top agent's overview and member list, with a team of 50,000 against one of 5,000. */
export async function measureTeamOverview(): Promise<Row> {
  const postgres = await startPostgres({ durable: false });
  const servers: Server[] = [];

  async function openTeam(size: number): Promise<Caller> {
    const databaseUrl = `${postgres.url}/team_${size}`;
    await runStatement(`${postgres.url}/postgres`, `create database team_${size}`);
    const flags = ["--database-url", databaseUrl, "--no-rate-limits"];
    const server = await startServer(flags, { DEMO_PASSWORD: PASSWORD });
    servers.push(server);
    await waitForRollUps(databaseUrl);
    await fillSite(databaseUrl, size, size * ROUNDS_PER_MEMBER, PLACE_IN_TEAM);
    await waitForRollUps(databaseUrl);
    await runStatement(databaseUrl, "vacuum analyze");
    return logInAsAgent(server.url, size);
  }

  try {
    const ratio = await timeRatio(await openTeam(5_000), await openTeam(50_000), calls);
    return { figure: `${ratio.toFixed(2)} ×`, target: "at most 2 ×", met: ratio <= 2 };
  } finally {
    for (const server of servers) await server.stop();
    await postgres.stop();
  }
}

async function logInAsAgent(url: string, size: number): Promise<Caller> {
  const login = { username: "agent", password: PASSWORD };
  const { token } = await call<{ token: string }>(url, "POST /wps/session/login", login);
  const agent = callerOf(`${url}/wps/agent`, { authorization: `Bearer ${token}` });
  const { value } = await (await agent.get(`team/overview?from=${monthAgo}`)).json();
  console.log(`A team of ${value.teamSize}, with valid bets of ${value.total.validBets}`);
  if (value.teamSize < size) throw new Error("The members are not all in the team.");
  return agent;
}
