create table compliance_alerts (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  kind text not null,
  -- Names the cause, so that one cause raises one alert.
  cause text not null unique,
  detail text not null,
  raised_at timestamptz not null,
  -- Null while the alert is open.
  outcome text
);

create index compliance_alerts_open on compliance_alerts (id) where outcome is null;
create index compliance_alerts_of_member on compliance_alerts (member_id, id);

create table alert_notes (
  id bigint generated always as identity primary key,
  alert_id bigint not null references compliance_alerts,
  author text not null,
  text text not null,
  outcome text,
  written_at timestamptz not null
);

create index alert_notes_of_alert on alert_notes (alert_id, id);

create trigger alert_notes_append_only before update or delete or truncate on alert_notes
  for each statement execute function refuse_change();

-- Money that came in or was asked out, by whatever way, as the alert rules see it.
create table watched_payments (
  reference text primary key,
  member_id bigint not null references members,
  direction text not null check (direction in ('deposit', 'withdrawal')),
  amount bigint not null,
  at timestamptz not null
);

create index watched_payments_of_member on watched_payments (member_id, at);

-- Kept after an account is removed, so that passing one from member to member still shows.
create table watched_payout_accounts (
  fingerprint text not null,
  member_id bigint not null references members,
  primary key (fingerprint, member_id)
);
