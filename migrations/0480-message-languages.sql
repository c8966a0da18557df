-- Texts by language code. What a language leaves empty shows in the original.
alter table broadcasts add column translations jsonb not null default '{}';
alter table inbox_messages add column translations jsonb not null default '{}';
