-- Tax taken from a prize as it was paid. A void gives it back, on the day of the void.
create table withholdings (
  round_id bigint primary key,
  member_id bigint not null,
  prize bigint not null,
  -- The part of the prize that was paid as cash.
  taxed bigint not null check (taxed between 0 and prize),
  basis_points integer not null,
  amount bigint not null check (amount between 1 and taxed),
  withheld_at timestamptz not null,
  returned_at timestamptz
);

create index withholdings_by_time on withholdings (withheld_at);
create index withholdings_returned on withholdings (returned_at) where returned_at is not null;

-- What a voided win took goes back into the pool.
alter table jackpot_wins add is_voided boolean not null default false;

-- In ledger units, and a list of {name, percent, minimum}. Null stands for the usual levies.
alter table regulator_rates
  add minimum_share bigint not null default 0,
  add levies jsonb;

-- The statement as two people signed it.
create table signed_months (
  month text primary key,
  statement json not null,
  prepared_by text not null,
  confirmed_by text not null check (confirmed_by <> prepared_by),
  signed_at timestamptz not null
);

create trigger signed_months_append_only before update or delete or truncate on signed_months
  for each statement execute function refuse_change();

update staff_roles set permissions = permissions || '{reports.sign}'
where name in ('manager', 'compliance');
