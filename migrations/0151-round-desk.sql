-- Sums over rounds, in ledger units squared, from which the spread of a game's return follows.
alter table daily_games
  add column stake_squares numeric not null default 0,
  add column stake_payout_products numeric not null default 0,
  add column payout_squares numeric not null default 0;

update staff_roles set permissions = permissions || '{rounds.view, rounds.void}'
where name = 'manager';
update staff_roles set permissions = permissions || '{rounds.view}'
where name in ('support', 'compliance', 'read-only');
