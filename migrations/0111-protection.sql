-- All that a bet must know of a member's protection is one row, so that a batch reads and writes
-- it once. Only a holder of the member's wallet lock changes it. It has no foreign key, which
-- would cost a look-up on the bet's path.
create table safeguards (
  member_id bigint primary key,
  -- Amounts in ledger units, as text, by kind and period: {"loss.day": "100000000"}.
  limits json not null default '{}',
  break_kind text check (break_kind in ('time_out', 'exclusion')),
  break_until timestamptz,
  is_restricted boolean not null default false,
  accepts_marketing boolean not null default false,
  -- Null follows the site's default.
  reality_minutes smallint,
  -- The last day with play. The totals are those of that day, its week and its month.
  counted_day date,
  day_wager bigint not null default 0,
  week_wager bigint not null default 0,
  month_wager bigint not null default 0,
  day_loss bigint not null default 0,
  week_loss bigint not null default 0,
  month_loss bigint not null default 0,
  open_stakes bigint not null default 0,
  sitting_started_at timestamptz,
  sitting_net bigint not null default 0,
  reality_checked_at timestamptz,
  last_bet_at timestamptz,
  last_session_id bigint
) with (fillfactor = 70);

-- A raise or a removal that waits for its time, and then for the player's confirmation.
create table limit_raises (
  member_id bigint not null references members,
  name text not null,
  amount bigint,
  ready_at timestamptz not null,
  primary key (member_id, name)
);

create table protection_history (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  at timestamptz not null,
  action text not null,
  detail text not null,
  -- Null when the player did it.
  staff text
);

create index protection_history_of_member on protection_history (member_id, id);

create trigger protection_history_append_only
  before update or delete or truncate on protection_history
  for each statement execute function refuse_change();

create table restricted_persons (
  -- A hash of the entry's facts, so that a review outlives a fresh import of the list.
  fingerprint text primary key,
  name text not null,
  name_key text not null,
  birthday date,
  id_number_hash text,
  reference text not null
);

create index restricted_by_name on restricted_persons (name_key);
create index restricted_by_birthday on restricted_persons (birthday);
create index restricted_by_id_number on restricted_persons (id_number_hash);

create table restricted_imports (
  id bigint generated always as identity primary key,
  persons integer not null,
  imported_at timestamptz not null,
  imported_by text not null
);

create table restricted_matches (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  fingerprint text not null,
  listed_name text not null,
  listed_birthday date,
  reference text not null,
  basis text not null,
  status text not null check (status in ('open', 'confirmed', 'cleared')),
  found_at timestamptz not null,
  decided_by text,
  note text,
  unique (member_id, fingerprint)
);

create index restricted_matches_by_status on restricted_matches (status, id);

-- No bonus or transfer reaches a wallet before this moment.
alter table wallets add gifts_barred_until timestamptz;

alter table broadcasts add is_marketing boolean not null default true;

update staff_roles
set permissions = permissions || '{compliance.identity, compliance.restricted, compliance.alerts}'
where name in ('manager', 'compliance');
