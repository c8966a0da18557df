-- Money that left a receiving account, kept because statements are imported in any order.
create table bank_outgoings (
  method text not null references payment_methods,
  -- Without leading zeros.
  reference text not null,
  amount bigint not null,
  primary key (method, reference, amount)
);
