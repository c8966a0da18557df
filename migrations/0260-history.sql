-- Which copy of the database the seeds were last known to be secret in. A restore or a recovery makes another.
alter table installation add history text;
