-- Whose bets each rebate is for. Kept apart from team_hours, whose size must not grow with the team.
create table rebate_hours (
  agent_id bigint not null,
  hour timestamptz not null,
  game_group text not null,
  -- The direct sub-agent whose team bet, or the agent for its direct members. Null if not recorded.
  branch_id bigint,
  rate integer not null,
  valid_bets bigint not null,
  unique nulls not distinct (agent_id, hour, game_group, branch_id, rate)
) with (fillfactor = 70);

insert into rebate_hours
select agent_id, hour, game_group, null, rate, valid_bets from team_hours
where rate > 0 and hour >= (select rebates_until from team_calendar);
