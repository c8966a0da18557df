-- A language is a draft until it is published. Those that players could already choose stay so.
alter table languages
  add column published boolean not null default true,
  add column reviewed boolean not null default false;
alter table languages alter column published set default false;

-- Filipino's strings come with the release; a row holds only the operator's own, which win.
-- Beside an operator's Filipino under another code it stays a draft, so that players see one.
insert into languages (code, name, published)
select 'fil', 'Filipino', not exists (select from languages where code ~ '^(tl|tgl|fil)(-|$)')
on conflict (code) do nothing;

-- Texts by language code. What a language leaves empty shows in the original.
alter table contents add column translations jsonb not null default '{}';
alter table promotions add column translations jsonb not null default '{}';
alter table rewards add column translations jsonb not null default '{}';
