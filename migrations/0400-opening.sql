-- A live site that has run before stays open. A new one is stamped only after its migrations.
insert into settings (section, value, version)
select 'opening', '{"isOpen": true, "testAccounts": []}', 1 from installation where mode = 'live';

alter table installation add backed_up_at timestamptz;
