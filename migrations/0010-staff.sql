create table audit_log (
  id bigint generated always as identity primary key,
  at timestamptz not null,
  -- The name, not a link, so that the record reads the same whatever happens to the account.
  author text not null,
  address text not null,
  action text not null,
  subject text not null,
  before jsonb,
  after jsonb,
  reason text,
  search_text text generated always as (
    fold_text(author || ' ' || action || ' ' || subject || ' ' || coalesce(reason, '') || ' '
      || left(coalesce(before::text, ''), 2000) || ' ' || left(coalesce(after::text, ''), 2000))
  ) stored
);

create index audit_by_text on audit_log using gin (search_text gin_trgm_ops);
create index audit_by_subject on audit_log (subject, id);
create index audit_by_time on audit_log (at);

create trigger audit_append_only before update or delete or truncate on audit_log
  for each statement execute function refuse_change();

create table staff_roles (
  name text primary key,
  permissions text[] not null,
  version integer not null default 1
);

-- The owner holds every permission, present and future, so its list is empty.
insert into staff_roles (name, permissions) values
  ('owner', '{}'),
  ('manager', '{dashboard.view, players.view, players.reveal, players.annotate, players.restrict,
    balances.adjust, balances.approve, site.view, site.edit, content.view, content.edit,
    catalog.view, catalog.edit, support.view, support.work, support.recover, reports.view,
    audit.view}'),
  ('cashier', '{dashboard.view, players.view, players.annotate, balances.adjust, balances.approve,
    support.view}'),
  ('support', '{players.view, players.annotate, support.view, support.work, support.recover,
    content.view, catalog.view}'),
  ('compliance', '{dashboard.view, players.view, players.reveal, players.annotate, players.restrict,
    support.view, reports.view, audit.view}'),
  ('marketing', '{dashboard.view, site.view, content.view, content.edit, catalog.view, catalog.edit}'),
  ('read-only', '{dashboard.view, players.view, site.view, content.view, catalog.view, support.view,
    reports.view}');

create table staff (
  id bigint generated always as identity primary key,
  username text not null unique,
  role text not null references staff_roles,
  active boolean not null default true,
  password_hash text not null,
  -- Set while the password is one that somebody else has seen.
  must_change_password boolean not null default false,
  sealed_totp_secret text,
  totp_confirmed boolean not null default false,
  -- The last 30-second step whose code was accepted, so that no code works twice.
  totp_step bigint not null default 0,
  recovery_code_hashes text[] not null default '{}',
  failed_logins integer not null default 0,
  locked_until timestamptz,
  created_at timestamptz not null,
  last_login_at timestamptz,
  version integer not null default 1
);

create table staff_sessions (
  token_hash text primary key,
  staff_id bigint not null references staff,
  created_at timestamptz not null,
  last_active_at timestamptz not null
);

create table uploads (
  -- The SHA-256 of the content, so that an address never changes what it shows.
  id text primary key,
  content bytea not null,
  created_at timestamptz not null
);
