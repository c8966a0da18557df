alter table members
  add avatar_url text,
  -- A keyed hash, so that accounts sharing an ID can be found without decrypting any.
  add id_number_hash text,
  add mobile_changed_at timestamptz,
  add payment_tries smallint not null default 0,
  add payment_tried_at timestamptz;

create index members_by_id_number on members (id_number_hash) where id_number_hash is not null;

create table security_answers (
  member_id bigint not null references members,
  question text not null,
  answer_hash text not null,
  primary key (member_id, question)
);

create table used_id_tokens (
  hash text primary key,
  used_at timestamptz not null
);
