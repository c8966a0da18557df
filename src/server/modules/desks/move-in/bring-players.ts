import { sql } from "kysely";
import { foldIdNumber } from "#maths/id-numbers";
import { money } from "#maths/money";
import { createSeedPairs } from "#modules/base/fairness";
import { type Books, openBooks } from "#modules/base/ledger";
import { termsSettings } from "#modules/base/settings";
import { bringTeams } from "#modules/business/agents";
import { addTags } from "#modules/business/audiences";
import { type AccountSealer, accountSealer, bringToCashier } from "#modules/business/cashier";
import { bringProgress } from "#modules/business/club";
import { bringChecks } from "#modules/people/identity";
import {
  bringMembers,
  MemberType,
  type NewMember,
  readIdNumberKeys,
  sealDetails,
} from "#modules/people/members";
import { bringSafeguards, screenMembers } from "#modules/people/protection";
import { dayOf, startOfDay } from "#platform/calendar";
import { earliestOf } from "#platform/clock";
import { column, type Tx } from "#platform/database/sql";
import { hashWith } from "#platform/keyed-digests";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { openPlayer } from "./read-imports.ts";
import { isStillVerified } from "./read-old-identity.ts";
import { type OldPlayer, runningBreakOf } from "./read-old-player.ts";
import type { StagedRow } from "./store.ts";

export interface Keys {
  idKeys: string[];
  sealAccount: AccountSealer;
}

interface Newcomer {
  memberId: bigint;
  row: StagedRow;
  player: OldPlayer;
  member: NewMember;
}

/** Call it outside any transaction. */
export async function readKeys(platform: Platform): Promise<Keys> {
  return { idKeys: await readIdNumberKeys(platform), sealAccount: await accountSealer(platform) };
}

/** Opens the rows' accounts with all that they bring, screens them, and counts the matches. */
export async function bringPlayers(
  platform: Platform,
  tx: Tx,
  rows: StagedRow[],
  keys: Keys,
): Promise<number> {
  const opened = rows.map((row) => {
    const player = openPlayer(platform.keyring, row);
    return { row, player, member: toMember(platform, player, row, keys) };
  });
  const ids = await bringMembers(tx, column(opened, "member"));
  const newcomers = opened.map((one) => ({ ...one, memberId: ids.get(one.player.username) ?? 0n }));
  const memberIds = column(newcomers, "memberId");
  const marks = newcomers.map(({ memberId, row: { importId, oldId, fingerprint } }) => {
    return { memberId, importId, oldId, fingerprint };
  });
  await tx.insertInto("importedPlayers").values(marks).execute();
  await createSeedPairs(tx, platform.keyring, memberIds);

  const books = await openBooks(tx, memberIds, platform.clock);
  for (const { memberId, row } of newcomers)
    postOpening(books, row.importId, memberId, row.balance);
  await books.save();
  await bringProtection(platform, books, newcomers);
  await bringStanding(platform, books, newcomers, keys);
  await reportSharing(tx, memberIds);
  return screenMembers(platform, tx, memberIds);
}

/** A negative amount takes it back. */
export function postOpening(
  books: Books,
  importId: bigint,
  memberId: bigint,
  amount: bigint,
): void {
  books.postCovered({
    kind: "opening_balance",
    reference: `import:${importId}`,
    lines: [
      { account: "opening_balances", amount: -amount },
      { account: "cash", memberId, amount },
    ],
  });
}

function toMember(platform: Platform, player: OldPlayer, row: StagedRow, keys: Keys): NewMember {
  const { keyring, clock, config } = platform;
  const { username, passwordHash, status, nickname, birthday, mobileNum, email, idNumber } = player;
  const now = clock.now();
  const agentType = player.upline ? MemberType.subAgent : MemberType.topAgent;
  return {
    ...{ username, passwordHash, status, nickname, birthday, mobileNum, email },
    type: row.isAgent ? agentType : MemberType.player,
    closedAt: status === "closed" ? now : null,
    mobileVerified: Boolean(mobileNum) && player.isMobileVerified,
    payeeName: player.legalName,
    idNumberHash: idNumber && hashWith(keys.idKeys, foldIdNumber(idNumber)),
    sealedDetails: sealDetails(keyring, { ...player.details, idNumber }),
    identityLocked: isStillVerified(player, dayOf(now, config.timeZone)),
    // They have accepted none of this site's texts, and are asked to once it has its own.
    termsVersion: termsSettings.defaults(config).version,
    createdAt: player.joined ? earliestOf([startOfDay(player.joined, config.timeZone), now]) : now,
  };
}

async function bringProtection(
  platform: Platform,
  books: Books,
  newcomers: Newcomer[],
): Promise<void> {
  const verified = newcomers.filter(({ member }) => member.identityLocked);
  const checks = verified.map(({ memberId, player, member }) => ({
    memberId,
    legalName: player.legalName ?? "",
    birthday: player.birthday,
    idType: player.idType,
    idNumber: player.idNumber ?? "",
    idExpiresOn: player.idExpiresOn ?? null,
    sealedDetails: member.sealedDetails ?? null,
  }));
  await bringChecks(platform, books.tx, checks);
  const safeguards = newcomers.map(({ memberId, player }) => ({
    memberId,
    limits: player.limits,
    running: runningBreakOf(player, books.now),
    acceptsMarketing: player.acceptsMarketing && player.status !== "closed",
  }));
  await bringSafeguards(platform, books, safeguards);
}

async function bringStanding(
  platform: Platform,
  books: Books,
  newcomers: Newcomer[],
  keys: Keys,
): Promise<void> {
  const { tx } = books;
  const standings = newcomers.map(({ memberId, player, row }) => ({
    memberId,
    upline: row.upline,
    rates: player.rates,
    payoutAccounts: player.payoutAccounts,
    turnover: money(BigInt(player.turnover)),
    validBets: money(BigInt(player.validBets)),
  }));
  await bringToCashier(books, keys.sealAccount, standings);
  await bringProgress(platform, tx, standings);
  await bringTeams(tx, standings);
  const tags = newcomers.flatMap(({ memberId, player }) =>
    player.tags.map((tag) => ({ memberId, tag })),
  );
  await addTags(tx, tags);
}

/** Compliance hears only of those who share an ID or a payout account, or its events would queue for an hour. */
async function reportSharing(tx: Tx, memberIds: bigint[]): Promise<void> {
  const { rows: sharingIds } = await sql<{ memberId: string }>`
    select id::text as member_id from members as own
    where id = any(${memberIds}::bigint[])
      and exists (select from members where id_number_hash = own.id_number_hash and id < own.id)`.execute(
    tx,
  );
  for (const event of sharingIds) await publish(tx, "member.identified", event);
  const { rows: sharingAccounts } = await sql<{ memberId: string; fingerprint: string }>`
    select distinct member_id::text, fingerprint from payout_accounts as own
    where member_id = any(${memberIds}::bigint[]) and exists (
      select from payout_fingerprints where fingerprint = own.fingerprint and member_id < own.member_id
    )`.execute(tx);
  for (const event of sharingAccounts) await publish(tx, "payout_account.saved", event);
}
