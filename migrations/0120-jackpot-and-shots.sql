-- The round's payout holds the whole prize. This is the part of it that came from the pool.
create table jackpot_wins (
  round_id bigint primary key,
  pool_id bigint not null references pools,
  from_pool bigint not null check (from_pool >= 0),
  won_at timestamptz not null
);

create index jackpot_wins_of_pool on jackpot_wins (pool_id, round_id);

alter table last_spins rename column spun_at to paced_at;

create table last_shots (
  member_id bigint primary key,
  paced_at timestamptz not null
) with (fillfactor = 70);
