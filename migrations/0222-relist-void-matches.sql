-- A void match gives up its key, so that it can be listed again that day.
update sports_fixtures set match_key = match_key || ' void ' || id
where feed is null and result::text = '"void"';
