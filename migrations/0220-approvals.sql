-- Acts of staff that may need a second person: those done alone, and those proposed.
create table approvals (
  id bigint generated always as identity primary key,
  kind text not null,
  -- A row of the table that the kind acts on.
  subject_id bigint not null,
  -- The sum that it counts in. Null where it always takes two people.
  threshold text,
  member_id bigint,
  amount bigint not null default 0 check (amount >= 0),
  details json not null default 'null',
  status text not null check (status in ('alone', 'waiting', 'confirmed', 'discarded')),
  reason text not null default '',
  proposed_by text not null,
  proposed_at timestamptz not null,
  -- Null on a proposal that lapsed because its subject moved on.
  decided_by text,
  decision_reason text,
  check (status <> 'confirmed' or decided_by <> proposed_by)
);

create unique index approvals_waiting on approvals (kind, subject_id) where status = 'waiting';
create index approvals_alone on approvals (threshold, member_id, proposed_at) where status = 'alone';

insert into approvals (kind, subject_id, threshold, member_id, amount, status, reason, proposed_by, proposed_at)
select 'adjustment', id, 'giving_or_taking', member_id, abs(amount),
  case status when 'waiting' then 'waiting' else 'alone' end, reason, requested_by, requested_at
from adjustments where decided_by is null order by id;
