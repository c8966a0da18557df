import { sql } from "kysely";
import { GAME_GROUPS } from "#maths/game-groups";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { endContractsOnMove } from "./contracts.ts";
import { lockTree } from "./tree.ts";

interface Newcomer {
  memberId: bigint;
  upline: string | null;
  /** In hundredths of a percent, in the order of the game groups. */
  rates: number[];
}

/** Places imported members under agents who are here already. The caller has checked the rates. */
export async function bringTeams(tx: Tx, newcomers: Newcomer[]): Promise<void> {
  await lockTree(tx);
  await sql`
    with placed as (
      insert into placements (member_id, uplines)
      select given.member_id, members.id || coalesce(above.uplines, '{}')
      from unnest(${column(newcomers, "memberId")}::bigint[], ${column(newcomers, "upline")}::text[])
        as given (member_id, username)
      join members using (username)
      left join placements as above on above.member_id = members.id and above.until is null
      returning uplines
    )
    insert into team_sizes as sizes
    select agent_id, count(*) from placed, unnest(uplines) as agent_id group by 1
    on conflict (agent_id) do update set members = sizes.members + excluded.members`.execute(tx);

  const rates = newcomers.flatMap(({ memberId, rates }) =>
    GAME_GROUPS.map((gameGroup, place) => ({
      agentId: memberId,
      gameGroup,
      rate: rates[place] ?? 0,
    })),
  );
  const earning = rates.filter(({ rate }) => rate > 0);
  if (earning.length > 0) await tx.insertInto("agentRates").values(earning).execute();
}

/** For an import that is undone. Whoever is below these members leaves too. */
export async function leaveTeams(platform: Platform, tx: Tx, memberIds: bigint[]): Promise<void> {
  await lockTree(tx);
  await sql`
    with closed as (
      update placements set until = ${platform.clock.now()}
      where until is null and member_id = any(${memberIds}::bigint[])
      returning uplines
    )
    update team_sizes set members = members - gone
    from (select agent_id, count(*) as gone from closed, unnest(uplines) as agent_id group by 1) as teams
    where team_sizes.agent_id = teams.agent_id`.execute(tx);
  await tx.deleteFrom("agentRates").where("agentId", "in", memberIds).execute();
  const contracts = tx.selectFrom("agentContracts").where("agentId", "in", memberIds);
  for (const { agentId } of await contracts.select("agentId").distinct().execute()) {
    await endContractsOnMove(platform, tx, agentId);
  }
}
