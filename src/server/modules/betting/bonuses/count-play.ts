import { sql } from "kysely";
import type { GameGroup } from "#maths/game-groups";
import type { Money } from "#maths/money";
import { pesos } from "#maths/money";
import { POKER_GAMES } from "#maths/poker/games";
import type { Tx } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    sharedNets: {
      memberId: bigint;
      gameId: string;
      sharedRound: string;
      stakes: Money;
      payouts: Money;
    };
  }
}

/** What some real-money rounds of one member, in one kind of game, come to. */
export interface CountedPlay {
  memberId: bigint;
  gameGroup: GameGroup;
  bonusId: bigint | null;
  /** Settled cash stakes, without pushes, and net of opposing bets. In poker, the rake paid. */
  validBets: bigint;
  /** The same for cash and bonus stakes, without short odds and free spins. */
  turnover: bigint;
  /** In poker only the rake: the rest went to other players. */
  cashLoss: bigint;
}

const PESO = pesos("1");

const gameGroup = sql`case
  when classify = 'BG' or game_type = 'BINGO' then 'bingo'
  when game_type = 'RNG' and classify in ('', 'JP') then 'slots'
  when game_id = any(${POKER_GAMES}::text[]) then 'poker'
  when game_type = 'FISH' then 'fishing'
  when game_type = 'LIVE' then 'live'
  when game_type in ('LOTT', 'ELOTT') then 'lottery'
  when game_type in ('SPORTS', 'COCKFIGHT') then 'sports'
  else 'arcade' end`;

/**
 * Counts rounds that have settled, or with a sign of −1 takes back reversed ones.
 * A member's bets on one shared round count for what they won or lost together, and at most for
 * their stakes. So ₱100 on red and ₱80 on black count ₱20, whenever each of them settles.
 * So does a vendor's game between players, whose stake may be a buy-in and whose rake is unknown.
 */
export async function countPlay(tx: Tx, roundIds: string[], sign: 1 | -1): Promise<CountedPlay[]> {
  const { rows } = await sql<CountedPlay>`
    with played as materialized (
      select member_id, game_id, shared_round, bonus_id, counts_for_bonus, ${gameGroup} as game_group,
        stake, stake - bonus_stake as cash_stake, payout, payout - bonus_payout as cash_payout,
        game_type = 'PVP' as is_between_players,
        case when game_type = 'PVP' then (outcome ->> 'rake')::numeric * ${PESO}::bigint end as rake
      from rounds join games using (game_id)
      where rounds.id = any(${roundIds}::bigint[]) and book = 'real'
    ), single as (
      select member_id, game_group, bonus_id, cash_stake - cash_payout as cash_loss,
        case when is_between_players then least(cash_stake, abs(cash_payout - cash_stake))
          when not is_push then cash_stake else 0 end as valid_bets,
        case when counts_for_bonus and not (is_push or is_short or is_between_players)
          then stake else 0 end as turnover
      from played, lateral (
        select game_group <> 'slots' and payout = stake as is_push,
          game_group <> 'slots' and payout > stake and payout * 2 < stake * 3 as is_short
      ) as judged
      where shared_round is null and game_group <> 'poker'
      union all
      select member_id, game_group, null, coalesce(rake, 0), coalesce(rake, 0), 0
      from played where game_group = 'poker'
    ), shared as (
      select member_id, game_id, shared_round, game_group, max(bonus_id) as bonus_id,
        sum(stake) as stakes, sum(payout) as payouts, sum(cash_stake) as cash_stakes,
        coalesce(sum(stake) filter (where counts_for_bonus), 0) as bonus_worthy_stakes,
        sum(cash_stake - cash_payout) as cash_loss
      from played where shared_round is not null and game_group <> 'poker' group by 1, 2, 3, 4
    ), nets as (
      insert into shared_nets as totals
      select member_id, game_id, shared_round, ${sign}::integer * stakes, ${sign}::integer * payouts from shared
      on conflict (member_id, game_id, shared_round) do update
        set stakes = totals.stakes + excluded.stakes, payouts = totals.payouts + excluded.payouts
      returning *
    ), netted as (
      select member_id, game_group, bonus_id, cash_loss,
        div(change * cash_stakes, greatest(shared.stakes, 1)) as valid_bets,
        div(change * bonus_worthy_stakes, greatest(shared.stakes, 1)) as turnover
      from shared join nets using (member_id, game_id, shared_round), lateral (
        select nets.stakes - ${sign}::integer * shared.stakes as old_stakes,
          nets.payouts - ${sign}::integer * shared.payouts as old_payouts
      ) as earlier, lateral (
        select ${sign}::integer * (least(nets.stakes, abs(nets.payouts - nets.stakes))
          - least(old_stakes, abs(old_payouts - old_stakes))) as change
      ) as difference
    )
    select member_id, game_group, bonus_id,
      ${sign}::integer * sum(valid_bets)::bigint as valid_bets,
      ${sign}::integer * sum(turnover)::bigint as turnover,
      ${sign}::integer * sum(cash_loss)::bigint as cash_loss
    from (select * from single union all select * from netted) as counted
    group by 1, 2, 3`.execute(tx);
  return rows;
}
