create table contents (
  id bigint generated always as identity primary key,
  -- A for agents, PL for players, B banner, PU pop-up, PR promotion.
  type text not null check (type in ('A', 'PL', 'B', 'PU', 'PR')),
  group_name text not null default '',
  audience text not null default 'everyone'
    check (audience in ('everyone', 'visitors', 'members', 'agents')),
  title text not null,
  body text not null default '',
  image_url text,
  link_url text,
  link_label text,
  sort_order integer not null default 0,
  starts_at timestamptz not null,
  ends_at timestamptz
);

create table content_reads (
  member_id bigint not null references members,
  content_id bigint not null references contents on delete cascade,
  primary key (member_id, content_id)
);

-- The strings are ICU messages by their id in the string table. A missing one shows in English.
create table languages (
  code text primary key,
  name text not null,
  strings jsonb not null default '{}',
  version integer not null default 1
);

insert into languages (code, name, version) values ('en', 'English', 0);

create table inbox_messages (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  title text not null,
  body text not null,
  sent_at timestamptz not null,
  read_at timestamptz,
  deleted_at timestamptz
);

create index inbox_of_member on inbox_messages (member_id, id) where deleted_at is null;

-- A member has one conversation, which closes and opens again.
create table chat_conversations (
  member_id bigint primary key references members,
  status text not null check (status in ('waiting', 'answered', 'closed')),
  last_message_at timestamptz not null,
  read_by_member bigint not null default 0
);

create table chat_messages (
  id bigint generated always as identity primary key,
  member_id bigint not null references chat_conversations,
  sender text not null check (sender in ('member', 'staff', 'sandbox')),
  text text not null,
  -- Chosen by the sender, so that sending again after a lost reply adds nothing.
  message_key text not null,
  sent_at timestamptz not null,
  unique (member_id, sender, message_key)
);

create index chat_of_member on chat_messages (member_id, id);

create table best_wins (
  day date not null,
  member_id bigint not null,
  game_id text not null,
  stake bigint not null,
  payout bigint not null,
  won_at timestamptz not null,
  primary key (day, member_id)
);

create table winner_board_opt_outs (
  member_id bigint primary key references members
);
