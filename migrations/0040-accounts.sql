alter table members
  add mobile_num text,
  add mobile_verified boolean not null default false,
  add email text,
  add email_verified boolean not null default false,
  add payee_name text,
  add payment_password_hash text,
  -- The ID number and messenger handles given at registration, as encrypted JSON.
  add sealed_details text,
  add affiliate_code text not null unique default upper(substr(md5(random()::text), 1, 12)),
  add referrer_id bigint references members,
  add register_method text,
  add expires_at timestamptz;

-- Only proof reserves a number or an address, so nobody can block another's by typing it.
create unique index members_by_mobile on members (mobile_num) where mobile_verified;
create unique index members_by_email on members (email) where email_verified;
create index members_of_referrer on members (referrer_id) where referrer_id is not null;

alter table sessions add device_id text;

create table linked_accounts (
  subject text primary key,
  provider text not null,
  member_id bigint not null references members
);

create table remembered_logins (
  token_hash text primary key,
  member_id bigint not null references members,
  device_id text not null,
  expires_at timestamptz not null
);

create index remembered_logins_of_member on remembered_logins (member_id);

create table login_attempts (
  id bigint generated always as identity primary key,
  -- Null when what was typed names no account.
  member_id bigint references members,
  method text not null,
  -- "success", or the refusal's code.
  result text not null,
  address text not null,
  user_agent text not null,
  device_id text not null,
  created_at timestamptz not null
);

create index login_attempts_of_member on login_attempts (member_id, id);
create index login_attempts_of_device on login_attempts (device_id);

create table verification_codes (
  recipient text not null,
  purpose text not null,
  sealed_code text not null,
  tries smallint not null,
  resend_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (recipient, purpose)
);

create table sandbox_messages (
  id bigint generated always as identity primary key,
  channel text not null,
  recipient text not null,
  text text not null,
  sent_at timestamptz not null
);

create index sandbox_messages_of_recipient on sandbox_messages (recipient, id);
