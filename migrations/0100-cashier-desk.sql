-- When a password, phone or payout account was last replaced, which pauses withdrawals.
alter table members add credentials_changed_at timestamptz;

update staff_roles set permissions = permissions || '{payments.view}'
  where name in ('manager', 'cashier', 'compliance', 'read-only');
update staff_roles set permissions = permissions || '{payments.work}'
  where name in ('manager', 'cashier');
update staff_roles set permissions = permissions || '{payments.manage}' where name = 'manager';
