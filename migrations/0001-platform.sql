create table installation (
  only_row boolean primary key default true check (only_row),
  mode text not null check (mode in ('demo', 'live')),
  currency text not null,
  time_zone text not null
);

create table stored_secrets (
  name text primary key,
  sealed text not null
);

create table outbox (
  id bigint generated always as identity primary key,
  name text not null,
  payload json not null,
  failures integer not null default 0,
  due_at timestamptz not null default now()
);

create table quotas (
  key text primary key,
  used integer not null,
  resets_at timestamptz not null
);

create table tickets (
  hash text primary key,
  purpose text not null,
  payload json not null,
  expires_at timestamptz not null
);

-- The trigger function of every append-only table.
create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name using errcode = 'restrict_violation';
end $$;
