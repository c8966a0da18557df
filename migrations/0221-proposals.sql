-- What waits for a second person moves to approvals, with what counts in the sums of 24 hours.
insert into approvals (kind, subject_id, threshold, amount, status, reason, proposed_by, proposed_at)
select 'vouchers', id, 'vouchers', amount * count,
  case status when 'waiting' then 'waiting' else 'alone' end, name, created_by, created_at
from voucher_batches where approved_by is null order by id;

insert into approvals (kind, subject_id, threshold, member_id, amount, status, proposed_by, proposed_at)
select 'deposit', id, 'deposit', member_id, amount, 'waiting', approved_by, coalesce(received_at, created_at)
from deposits where status in ('review', 'held') and approved_by is not null
union all
select 'deposit', id, 'deposit', member_id, amount, 'alone', closed_by, paid_at
from deposits where paid_at is not null and closed_by is not null and approved_by is null
union all
select 'withdrawal', id, 'withdrawal', member_id, amount, 'waiting', first_approved_by, created_at
from withdrawals where status = 'escalated';

insert into approvals (kind, subject_id, details, status, reason, proposed_by, proposed_at)
select 'draw_result', id, json_build_object('numbers', proposal -> 'numbers'), 'waiting',
  proposal ->> 'why', proposal ->> 'by', draws_at
from lottery_draws where proposal is not null
union all
select 'fixture_result', id, json_build_object('result', proposal -> 'result'), 'waiting',
  proposal ->> 'why', proposal ->> 'by', starts_at
from sports_fixtures where proposal is not null;

drop index lottery_draws_waiting, sports_fixtures_proposed;
alter table lottery_draws drop proposal;
alter table sports_fixtures drop proposal;
create index lottery_draws_waiting on lottery_draws (id) where state = 'waiting';
