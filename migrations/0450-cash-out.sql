-- Set on a bet that was cashed out: what it won or lost, and at most its stake.
alter table rounds add at_risk bigint;

-- What the player accepted, and the verdicts on which that offer rested.
alter table sports_bets add cash_out bigint;
alter table sports_legs add verdict_at_cash_out text;

alter table sports_exposure rename liability to open_payouts;
alter table sports_exposure add open_stakes bigint not null default 0;
update sports_exposure set open_stakes = staked.total
from (
  select selection_id, sum(stake) as total
  from sports_bets
  join rounds on rounds.id = round_id and status = 'open' and book = 'real'
  join sports_legs on bet_id = sports_bets.id
  group by selection_id
) as staked
where sports_exposure.selection_id = staked.selection_id;
alter table sports_exposure alter open_stakes drop default;
