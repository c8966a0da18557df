-- Where a member stands in the tree, and where they stood before each move.
create table placements (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  -- The direct agent first, the top agent last.
  uplines bigint[] not null check (member_id <> all (uplines)),
  -- Null for the place that a member has had from the start.
  since timestamptz,
  until timestamptz
);

create index placements_of_member on placements (member_id);
create unique index placements_current on placements (member_id) where until is null;
create index placements_direct on placements ((uplines[1]), member_id) where until is null;
create index placements_of_team on placements using gin (uplines);
create index placements_moves on placements (since) where since is not null;
create index members_top_agents on members (id) where type = 1;

create table team_sizes (
  agent_id bigint primary key references members,
  members integer not null
);

-- Rates here and below are in hundredths of a percent.
create table agent_rates (
  agent_id bigint not null references members,
  game_group text not null,
  rate integer not null check (rate >= 0),
  primary key (agent_id, game_group)
);

create table member_hours (
  placement_id bigint not null,
  hour timestamptz not null,
  game_group text not null,
  valid_bets bigint not null,
  revenue bigint not null,
  primary key (placement_id, hour, game_group)
) with (fillfactor = 70);

-- A whole team's totals, so that reading them costs the same at any size of team.
create table team_hours (
  agent_id bigint not null,
  hour timestamptz not null,
  -- Empty on the row of what is not play.
  game_group text not null default '',
  -- What this agent earns on these valid bets.
  rate integer not null default 0,
  valid_bets bigint not null default 0,
  -- Cash stakes less cash payouts.
  revenue bigint not null default 0,
  -- What this agent and those below earn on them, not yet rounded.
  rebates numeric not null default 0,
  bonuses bigint not null default 0,
  deposits bigint not null default 0,
  sign_ups integer not null default 0,
  primary key (agent_id, hour, game_group, rate)
) with (fillfactor = 70);

create index team_hours_by_hour on team_hours (hour);

-- One row. What arrives for a closed hour is counted in the first open one.
create table team_calendar (
  is_only_row boolean primary key default true check (is_only_row),
  closed_until timestamptz not null,
  rebates_until timestamptz not null
);

insert into team_calendar values (true, '2000-01-01Z', '2000-01-01Z');

create table agent_contracts (
  id bigint generated always as identity primary key,
  agent_id bigint not null references members,
  -- Null for the house.
  payer_id bigint references members,
  kind text not null,
  version integer not null,
  terms json not null,
  status text not null check (status in ('offered', 'accepted', 'rejected', 'withdrawn', 'replaced')),
  offered_at timestamptz not null,
  starts_at timestamptz check ((status = 'accepted') = (starts_at is not null)),
  ends_at timestamptz,
  settled_until timestamptz,
  unique (agent_id, kind, version)
);

create unique index agent_contracts_one_offer on agent_contracts (agent_id, kind) where status = 'offered';
create index agent_contracts_of_payer on agent_contracts (payer_id, id);

create table agent_statements (
  id bigint generated always as identity primary key,
  agent_id bigint not null references members,
  payer_id bigint references members,
  kind text not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  lines json not null,
  amount bigint not null check (amount >= 0),
  carry bigint not null check (carry <= 0),
  status text not null check (status in ('waiting', 'unpaid', 'paid', 'rejected', 'nothing_due')),
  decided_by text,
  note text,
  unique (agent_id, kind, starts_at)
);

create index agent_statements_of_agent on agent_statements (agent_id, id);
create index agent_statements_of_payer on agent_statements (payer_id, id);
create index agent_statements_by_status on agent_statements (status, id);

create table member_transfers (
  id bigint generated always as identity primary key,
  sender_id bigint not null references members,
  receiver_id bigint not null references members,
  amount bigint not null check (amount > 0),
  created_at timestamptz not null
);

create index member_transfers_sent on member_transfers (sender_id, created_at);
create index member_transfers_received on member_transfers (receiver_id, created_at);

update staff_roles set permissions = permissions || '{agents.view, agents.edit, agents.approve}'
where name = 'manager';
update staff_roles set permissions = permissions || '{agents.view}' where name = 'read-only';
