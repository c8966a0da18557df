-- The quarters of an hour, between midnight and six, in which a member bet. Kept for a week.
create table night_play (
  member_id bigint not null,
  quarter timestamptz not null,
  primary key (member_id, quarter)
);

create index night_play_by_time on night_play (quarter);

create table harm_flags (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  status text not null check (status in ('open', 'watched', 'lifted')),
  signs jsonb not null,
  -- The player has looked at their figures.
  is_seen boolean not null default false,
  raised_at timestamptz not null,
  -- Only what happens after this counts as a new sign.
  reviewed_at timestamptz
);

create index harm_flags_of_member on harm_flags (member_id, id);
create index harm_flags_by_status on harm_flags (status, id);
create unique index harm_flags_one_standing on harm_flags (member_id) where status <> 'lifted';

create table harm_steps (
  id bigint generated always as identity primary key,
  flag_id bigint not null references harm_flags,
  author text not null,
  step text not null,
  note text not null,
  lifts boolean not null,
  taken_at timestamptz not null
);

create index harm_steps_of_flag on harm_steps (flag_id, id);

update staff_roles set permissions = permissions || '{compliance.harm}'
where name in ('manager', 'compliance');
