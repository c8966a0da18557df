create index members_with_trials_to_forget on members (expires_at)
  where expires_at is not null and anonymised_at is null;

-- How many had read it when its copies were deleted. Null while they are in the inboxes.
alter table broadcasts add final_read_count integer;
