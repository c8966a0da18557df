-- Bets that settlement passed over because their wallet was held, and returns to.
-- A bet_id of 0 stands for a whole draw, match or table round that failed to settle.
create table set_aside_bets (
  settler text not null,
  occasion_id bigint not null,
  bet_id bigint not null,
  since timestamptz not null default now(),
  primary key (settler, occasion_id, bet_id)
);

-- What a process has noticed about itself, so that the other processes and `doctor` can show it.
create table process_troubles (
  name text primary key,
  seen_at timestamptz not null
);
