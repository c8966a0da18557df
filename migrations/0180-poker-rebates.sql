-- VIP levels that were saved before poker give no rebate on it.
update settings set value = jsonb_set(value, '{levels}', (
  select jsonb_agg(jsonb_set(level, '{rebates,poker}', '0') order by place)
  from jsonb_array_elements(value -> 'levels') with ordinality as levels (level, place)
))
where section = 'vip' and jsonb_array_length(value -> 'levels') > 0;
