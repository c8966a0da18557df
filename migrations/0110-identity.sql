-- Set while the legal name and the birthday are under review or verified.
alter table members add identity_locked boolean not null default false;

create table identity_checks (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  status text not null check (status in ('pending', 'verified', 'rejected')),
  legal_name text not null,
  birthday date not null,
  -- What the account said before, for the reviewer to compare.
  former_name text,
  former_birthday date,
  id_type text not null,
  sealed_id_number text not null,
  submitted_at timestamptz not null,
  decided_at timestamptz,
  decided_by text,
  -- Shown to the player.
  reason text
);

create index identity_checks_of_member on identity_checks (member_id, id);
create index identity_checks_by_status on identity_checks (status, id);
create unique index identity_checks_one_standing on identity_checks (member_id)
  where status <> 'rejected';

create table identity_photos (
  member_id bigint not null references members,
  -- Null until the photo is submitted with a check.
  check_id bigint references identity_checks,
  side text not null check (side in ('front', 'back', 'selfie')),
  sealed text not null,
  uploaded_at timestamptz not null
);

create unique index identity_photos_unsent on identity_photos (member_id, side)
  where check_id is null;
create unique index identity_photos_of_check on identity_photos (check_id, side);

-- The numbers and ID hashes of members on a break, which no other account may take.
create table barred_details (
  detail text not null,
  member_id bigint not null references members,
  barred_until timestamptz not null,
  primary key (detail, member_id)
);
