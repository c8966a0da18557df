import { runStatement } from "../scripts/postgres.ts";

const DAYS = 30;
/** The demo's own rounds are counted already, and some are still open. */
const NEW_ROUNDS =
  "rounds where member_id in (select id from members where public_id like 'bench%')";

/**
 * Fills a migrated database with members and settled rounds by SQL, which is far quicker than
 * playing them. The totals are then made by the product's own roll-ups, from the outbox.
 */
export async function fillSite(
  databaseUrl: string,
  members: number,
  rounds: number,
  beforeRollUps = "",
): Promise<void> {
  await runStatement(
    databaseUrl,
    `
    insert into members (public_id, username, type, mobile_num, created_at)
    select 'bench' || n, 'p' || md5(n::text), 0, '+63917' || (1000000 + n),
      now() - interval '1 day' * (n % ${DAYS})
    from generate_series(1, ${members}) as n;

    insert into wallets (member_id, book) select id, 'real' from members on conflict do nothing;

    insert into sessions (token_hash, member_id, address, user_agent, created_at, last_active_at)
    select 'bench' || id, id, '', '', created_at, created_at - interval '1 hour' * (id % 24) from members;

    insert into rounds (member_id, book, game_id, status, stake, bonus_stake, payout, bonus_payout, bet, placed_at, settled_at)
    select (select min(id) from members where public_id like 'bench%') + n % ${members}, 'real', 'dice', 'settled',
      100000, 0, 198000 * (n % 2), 0, '{"over":50}', moment, moment
    from generate_series(1, ${rounds}) as n,
      lateral (select now() - interval '${DAYS} days' * (1 - n / ${rounds}.0) as moment) as played;

    insert into outbox (name, payload)
    select 'rounds.settled', json_build_object('roundIds', json_agg(id::text))
    from ${NEW_ROUNDS} group by id / 500;

    insert into outbox (name, payload)
    select 'transfers.saved', json_build_object('at', min(settled_at), 'totals', json_build_array(
      json_build_object('kind', 'round', 'account', 'stakes', 'debits', '0', 'credits', sum(stake)::text),
      json_build_object('kind', 'round', 'account', 'payouts', 'debits', sum(payout)::text, 'credits', '0')))
    from ${NEW_ROUNDS} group by id / 500;

    insert into outbox (name, payload)
    select 'wallet.opened', json_build_object('memberId', id::text) from members where public_id like 'bench%';
    ${beforeRollUps};
    analyze`,
  );
}
