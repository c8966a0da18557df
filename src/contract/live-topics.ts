/**
 * What the server can say has changed. A browser that hears a topic fetches again every query
 * whose key starts with it, so each bundle's `app/live-topics.ts` must name a query for each.
 */
export const MEMBER_TOPICS = [
  "agent",
  "cases",
  "member",
  "poker",
  "rewards",
  "site",
  "unread",
  "wallet",
] as const;
export type MemberTopic = (typeof MEMBER_TOPICS)[number];

export const STAFF_TOPICS = [
  "alerts",
  "cases",
  "chat",
  "identity",
  "payments",
  "privacy",
  "restricted",
] as const;
export type StaffTopic = (typeof STAFF_TOPICS)[number];

/** Anything may have changed. */
export const EVERY_TOPIC = "*";

/** One member, or every member. */
export type MemberAudience = `member:${bigint}` | "everyone";

export type TopicFor<Audience> =
  (Audience extends "staff" ? StaffTopic : MemberTopic) | typeof EVERY_TOPIC;

/** What a stream can watch: a live table by its game, a card table by its id, or a book's jackpot. */
export type Channel = `${"table" | "cards" | "jackpot"}:${string}`;

/** A watcher's events: what all who watch may see, or what only its member may. */
export type NewsKind = "shared" | "own";
