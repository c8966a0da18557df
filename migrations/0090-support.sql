alter table wallets add frozen text[] not null default '{}';

create index members_by_username_prefix on members (username collate "C");
create index members_by_any_mobile on members (mobile_num) where mobile_num is not null;
create index login_attempts_of_address on login_attempts (address, id);

create table player_notes (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  author text not null,
  text text not null,
  written_at timestamptz not null
);

create index player_notes_of_member on player_notes (member_id, id);

create table player_tags (
  member_id bigint not null references members,
  tag text not null,
  primary key (member_id, tag)
);

create index player_tags_by_tag on player_tags (tag, member_id);

create table adjustments (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  -- Negative takes money away.
  amount bigint not null check (amount <> 0),
  reason text not null,
  status text not null check (status in ('waiting', 'made', 'rejected')),
  requested_by text not null,
  requested_at timestamptz not null,
  decided_by text,
  decision_reason text
);

create index adjustments_of_member on adjustments (member_id, id);
create index adjustments_by_status on adjustments (status, id);

alter table chat_conversations add assigned_to text;
create index chat_queue on chat_conversations (status, last_message_at, member_id);

create table saved_replies (
  id bigint generated always as identity primary key,
  title text not null,
  text text not null
);

create table cases (
  id bigint generated always as identity (start with 1001) primary key,
  kind text not null check (kind in ('round', 'payment', 'recovery', 'feedback')),
  -- Null on a request for recovery that names no account.
  member_id bigint references members,
  -- The round's or the payment's id, or the feedback's topic.
  reference text not null,
  -- For recovery: what the visitor typed, as encrypted JSON.
  sealed_request text,
  status text not null check (status in ('open', 'answered', 'closed')),
  assigned_to text,
  identity_tries integer not null default 0,
  identity_checked_at timestamptz,
  opened_at timestamptz not null,
  updated_at timestamptz not null,
  -- Chosen by the sender, so that sending again after a lost reply opens no second case.
  request_key text not null unique,
  version integer not null default 1
);

create index cases_of_member on cases (member_id, id);
create index cases_by_status on cases (status, id);

create table case_messages (
  id bigint generated always as identity primary key,
  case_id bigint not null references cases,
  -- A note is for staff only.
  kind text not null check (kind in ('player', 'reply', 'note')),
  author text,
  text text not null,
  sent_at timestamptz not null
);

create index case_messages_of_case on case_messages (case_id, id);
