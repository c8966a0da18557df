-- A round opens only when someone has the game open, and the last one has crashed.
create table crash_rounds (
  round integer primary key,
  maths_version smallint not null,
  state text not null default 'open' check (state in ('open', 'flying', 'crashed', 'paid')),
  closes_at timestamptz not null,
  sealed_server_seed text not null,
  server_seed_hash text not null,
  beacon_chain text not null,
  beacon_round integer not null,
  beacon_signature text check ((state = 'open') = (beacon_signature is null)),
  starts_at timestamptz check ((state = 'open') = (starts_at is null)),
  -- The last moment of the flight at which a process was there to take cash-outs.
  seen_at timestamptz,
  -- Multipliers are in hundredths. This is where the flight stood when an outage began.
  interrupted_at integer,
  -- Stored only once it is public.
  crash_point integer check ((state in ('open', 'flying')) = (crash_point is null)),
  paid_through bigint not null default 0
);

create index crash_rounds_unpaid on crash_rounds (round) where state <> 'paid';

-- A bet's id is that of its row in `rounds`, which holds its target and its money.
create table crash_bets (
  round integer not null,
  id bigint not null,
  member_id bigint not null,
  cashed_out_at integer,
  primary key (round, id),
  unique (member_id, round)
);
