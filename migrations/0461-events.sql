-- Positions have no gaps. Rounds that were counted together share a row, and take a position each.
create table business_events (
  last_position bigint primary key,
  type text not null,
  at timestamptz not null,
  data json,
  round_ids bigint[],
  check ((data is null) <> (round_ids is null))
);

create table webhooks (
  id bigint generated always as identity primary key,
  url text not null,
  types text[] not null,
  sealed_secret text not null,
  -- The last event that has been looked at for it.
  position bigint not null,
  state text not null check (state in ('on', 'off', 'failed')),
  -- Its receiver has asked for a rest.
  rests_until timestamptz,
  version integer not null default 1
);

create table webhook_deliveries (
  id bigint generated always as identity primary key,
  webhook_id bigint not null references webhooks on delete cascade,
  position bigint not null,
  type text not null,
  state text not null check (state in ('pending', 'delivered', 'failed')),
  attempts jsonb not null default '[]',
  due_at timestamptz not null
);

create index webhook_deliveries_due on webhook_deliveries (webhook_id, due_at, id) where state = 'pending';
create index webhook_deliveries_of_webhook on webhook_deliveries (webhook_id, id);

-- Both follow the order of insertion, so these few pages find a period's journal.
create index transfers_by_time on transfers using brin (created_at) with (autosummarize = on);
create index entries_by_transfer on entries using brin (transfer_id) with (autosummarize = on);
