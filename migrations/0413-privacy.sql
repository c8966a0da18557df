alter table members add closed_at timestamptz, add anonymised_at timestamptz;

update members set closed_at = coalesce(
  (select max(at) from protection_history where member_id = members.id and action = 'account.close'),
  now())
where status = 'closed';

create index members_awaiting_anonymising on members (id)
  where status = 'closed' and anonymised_at is null;

create table legal_holds (
  member_id bigint primary key references members,
  reason text not null,
  placed_by text not null,
  placed_at timestamptz not null
);

create table privacy_requests (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  kind text not null check (kind in ('access', 'correction', 'erasure', 'objection')),
  detail text not null,
  -- Null when the player made it on the site.
  logged_by text,
  received_at timestamptz not null,
  due_on date not null,
  status text not null check (status in ('open', 'granted', 'refused')),
  answer text,
  answered_by text,
  answered_at timestamptz check ((status = 'open') = (answered_at is null))
);

create index privacy_requests_of_member on privacy_requests (member_id, id);
create index privacy_requests_open on privacy_requests (id) where status = 'open';

-- Stands for an anonymised member's number while their exclusion runs. It is shorter than a keyed
-- hash, so key rotation passes over it.
create function phone_digest(number text) returns text language sql stable strict
return 'phone ' || left(encode(sha256(convert_to(number, 'UTF8')), 'hex'), 32);

-- Anonymising names the append-only table that it is about to change, for its transaction alone.
create or replace function refuse_change() returns trigger language plpgsql as $$
begin
  if tg_op <> 'TRUNCATE' and tg_nargs = 0
    and current_setting('evenhand.erasing', true) = tg_table_name then
    return null;
  end if;
  raise exception '% is append-only', tg_table_name using errcode = 'restrict_violation';
end $$;

create index transfers_with_reason on transfers (reference) where reason is not null;

-- In the books, only the words of a transfer's reason can ever be erased.
create or replace trigger entries_append_only before update or delete or truncate on entries
  for each statement execute function refuse_change('always');
create trigger transfers_never_change
  before update of id, book, kind, reference, author, created_at or delete on transfers
  for each statement execute function refuse_change('always');
