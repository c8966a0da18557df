alter table contents add column version integer not null default 1;

-- One message from staff to many members. Sending copies it into each inbox.
create table broadcasts (
  id bigint generated always as identity primary key,
  -- Chosen by the sender, so that sending again after a lost reply adds nothing.
  message_key text not null unique,
  author text not null,
  title text not null,
  body text not null,
  image_url text,
  audience text not null check (audience in ('members', 'agents', 'list')),
  member_ids bigint[] not null,
  state text not null default 'scheduled' check (state in ('scheduled', 'sent', 'cancelled')),
  send_at timestamptz not null,
  sent_count integer not null default 0
);

create index broadcasts_due on broadcasts (send_at) where state = 'scheduled';

alter table inbox_messages add column broadcast_id bigint references broadcasts;

create index inbox_read_broadcasts on inbox_messages (broadcast_id) where read_at is not null;
