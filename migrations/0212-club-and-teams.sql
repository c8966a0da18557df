-- Each VIP level gets an id, which stays with it through every edit.
update settings set value = jsonb_set(value, '{levels}', (
  select jsonb_agg(level || jsonb_build_object('id', name || case when turn > 1 then ' ' || turn else '' end) order by place)
  from (
    select level, place, lower(level ->> 'name') as name,
      row_number() over (partition by lower(level ->> 'name') order by place) as turn
    from jsonb_array_elements(value -> 'levels') with ordinality as levels (level, place)
  ) as named
))
where section = 'vip' and jsonb_array_length(value -> 'levels') > 0;

-- The rebate is kept in ten-thousandths of a ledger unit, so that nothing is rounded before a claim.
alter table club_members rename rebate to rebate_parts;
alter table club_members
  drop deposited,
  add rewarded_levels text[] not null default '{}',
  -- When the latest counted bet settled, and the rates that it earned at.
  add counted_until timestamptz,
  add rates json;

-- A level has had its reward if the member has reached it, or was rewarded under its name.
with levels as (
  select level ->> 'id' as id, level ->> 'name' as name, (level ->> 'validBets')::bigint as threshold
  from settings, jsonb_array_elements(value -> 'levels') as level where section = 'vip'
  union all
  select lower(name), name, threshold
  from (values ('Bronze', 0), ('Silver', 5000), ('Gold', 50000), ('Platinum', 250000), ('Diamond', 1000000))
    as demo (name, threshold)
  where not exists (select from settings where section = 'vip')
    and exists (select from installation where mode = 'demo')
)
update club_members set rebate_parts = rebate_parts * 10000, rewarded_levels = array(
  select id from levels
  where valid_bets >= threshold * 100000::bigint or exists (
    select from rewards where member_id = club_members.member_id and source = 'vip' and title = name)
);

-- The rates that a member's bets earned at until a change, so that a reversal takes back just that.
create table past_club_rates (
  member_id bigint not null,
  until timestamptz not null,
  rates json not null,
  primary key (member_id, until)
);

-- Members whom a player invited. Those who came through an agent began in its team instead.
create table referrals (
  friend_id bigint primary key references members,
  inviter_id bigint not null references members
);
create index referrals_of_inviter on referrals (inviter_id, friend_id);

insert into referrals
select id, referrer_id from members
where referrer_id is not null and not exists (
  select from placements where member_id = members.id and since is null and uplines <> '{}'
);

-- Where the inviter has since become an agent, friends who are in no team join it now.
with joining as (
  select friend_id, inviter_id || coalesce(
    (select uplines from placements where member_id = inviter_id and until is null), '{}') as uplines
  from referrals
  join members as friends on friends.id = friend_id
  join members as inviters on inviters.id = inviter_id
  where friends.type = 0 and inviters.type in (1, 2)
    and not exists (select from placements where member_id = friend_id)
),
placed as (
  insert into placements (member_id, uplines, since) select friend_id, uplines, now() from joining
)
insert into team_sizes as sizes
select agent_id, count(*) from joining, unnest(uplines) as agent_id group by agent_id
on conflict (agent_id) do update set members = sizes.members + excluded.members;

-- An agent's own bets that settled earlier earned its upline only the difference in rates.
alter table team_calendar add whole_rate_since timestamptz not null default '2000-01-01Z';
update team_calendar
set whole_rate_since = coalesce((select max(settled_at) + interval '1 millisecond' from rounds), whole_rate_since);

-- A day can have several corrections.
alter table agent_statements drop constraint agent_statements_agent_id_kind_starts_at_key;
create unique index agent_statements_once on agent_statements (agent_id, kind, starts_at)
  where kind <> 'correction';
