import { type RawBuilder, sql } from "kysely";
import type { Erasure } from "#platform/database/erase-rows";
import { AS_STORED, below, ERASED, type Holding } from "./holding.ts";

export function erasedAccount(
  alias: string | RawBuilder<unknown>,
  now: Date,
): Exclude<Erasure, "rows"> {
  return {
    username: alias,
    anonymised_at: now,
    nickname: null,
    payee_name: null,
    birthday: null,
    mobile_num: null,
    mobile_verified: sql`false`,
    email: null,
    email_verified: sql`false`,
    sealed_details: null,
    id_number_hash: null,
    avatar_url: null,
    password_hash: null,
    payment_password_hash: null,
  };
}

export const accountHoldings: Record<string, Holding> = {
  account: {
    table: "members",
    rows: ({ id }) => sql`id = ${id}`,
    player: `public_id as player_id, username, nickname, payee_name, birthday, mobile_num,
      mobile_verified, email, email_verified, sealed_details, type, status, register_method,
      affiliate_code, avatar_url, created_at, last_login_at, closed_at`,
    staff: `anonymised_at, credentials_changed_at,
      (select username from members as referrers where referrers.id = members.referrer_id) as invited_by`,
    erase: ({ alias, now }) => erasedAccount(alias, now),
  },
  import: {
    table: "imported_players",
    key: "member_id",
    player: "old_id as id_on_previous_platform",
    erase: "rows",
  },
  avatar: {
    table: "uploads",
    rows: ({ id, avatarUrl }) => sql`id = ${/^\/uploads\/(\w+)/.exec(avatarUrl ?? "")?.[1] ?? null}
      and not exists (select from members where avatar_url = ${avatarUrl} and members.id <> ${id})`,
    player: "created_at, content as picture",
    erase: "rows",
  },
  acceptedTexts: {
    table: "legal_acceptances",
    key: AS_STORED,
    player: "accepted_at, document, version",
    erase: "nothing",
  },
  identityChecks: {
    table: "identity_checks",
    player: `status, legal_name, birthday, id_type, sealed_id_number, id_expires_on, sealed_details,
      former_name, former_birthday, submitted_at, decided_at, reason`,
    staff: "decided_by",
    erase: "rows",
  },
  identityPhotos: {
    table: "identity_photos",
    key: AS_STORED,
    player: "uploaded_at, side, source, sealed as sealed_picture",
    erase: "rows",
  },
  socialLogins: {
    table: "linked_accounts",
    key: AS_STORED,
    player: "provider, subject",
    erase: "rows",
  },
  securityQuestions: {
    table: "security_answers",
    key: AS_STORED,
    player: "question",
    erase: "rows",
  },
  logins: {
    table: "login_attempts",
    player: "created_at, method, result, address, user_agent",
    staff: "device_id",
    erase: "rows",
  },
  sessions: {
    table: "sessions",
    player: "created_at, last_active_at, ended_at, address, user_agent",
    erase: "rows",
  },
  rememberedLogins: {
    table: "remembered_logins",
    key: AS_STORED,
    player: "expires_at",
    erase: "rows",
  },
  safeguards: {
    table: "safeguards",
    key: "member_id",
    player: `break_kind, break_until, accepts_marketing, reality_minutes, is_flagged as shows_signs_of_harm,
      (select json_object_agg(key, (value::numeric / 100000)::numeric(20, 2)::text)
        from json_each_text(limits)) as limits`,
    staff: "is_restricted",
    erase: "nothing",
  },
  limitRaises: {
    table: "limit_raises",
    key: AS_STORED,
    player: "name, amount, ready_at",
    erase: "nothing",
  },
  saferPlay: {
    table: "protection_history",
    rows: ({ id }) => sql`member_id = ${id} and action not like 'restricted.%'`,
    player: "at, detail",
    staff: "staff",
    erase: "nothing",
  },
  signsOfHarm: {
    table: "harm_flags",
    player: "raised_at, status, signs",
    staff: "is_seen, reviewed_at",
    erase: "rows",
  },
  nightPlay: { table: "night_play", key: "quarter", player: "quarter", erase: "rows" },
  // A running exclusion goes on refusing the same number and ID to a new account. The number is
  // hashed beforehand.
  barredDetails: {
    table: "barred_details",
    key: AS_STORED,
    player: "barred_until, case when detail like '+%' then detail else 'A hash' end as detail",
    erase: "nothing",
  },
  messages: {
    table: "inbox_messages",
    player: "sent_at, title, body, read_at, deleted_at",
    erase: "rows",
  },
  chatState: {
    table: "chat_conversations",
    key: "member_id",
    player: "status, last_message_at",
    staff: "assigned_to",
    erase: "rows",
  },
  chat: { table: "chat_messages", player: "sent_at, sender, text", erase: "rows" },
  supportCases: {
    table: "cases",
    // Anyone may ask to recover an account, so such a request may hold a stranger's contact.
    player: "id::text as case_number, opened_at, kind, reference, status",
    staff: "sealed_request, assigned_to",
    erase: "rows",
  },
  supportMessages: {
    table: "case_messages",
    rows: (member) => sql`kind <> 'note' and ${below("cases", "case_id")(member)}`,
    player: "case_id::text as case_number, sent_at, kind, text",
    staff: "author",
    erase: "rows",
  },
  supportNotes: {
    table: "case_messages",
    rows: (member) => sql`kind = 'note' and ${below("cases", "case_id")(member)}`,
    staff: "case_id::text as case_number, sent_at, author, text",
    erase: "rows",
  },
  privacyRequests: {
    table: "privacy_requests",
    player: "received_at, kind, detail, status, answer, answered_at",
    staff: "logged_by, answered_by",
    erase: { detail: ERASED, answer: null },
  },
  announcementsRead: {
    table: "content_reads",
    key: "content_id",
    player: "(select title from contents where id = content_id)",
    erase: "rows",
  },
};
