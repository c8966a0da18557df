import { parsePhoneNumberFromString } from "libphonenumber-js/mobile";
import type { PayoutDetails } from "#contract/admin/payments";
import type { NewPayoutAccount, PayoutAccount } from "#contract/withdrawals";
import { compareNames } from "#maths/names";
import { underWalletLock } from "#modules/base/ledger";
import { checkIdentity, readIdentity } from "#modules/people/identity";
import {
  checkPaymentPassword,
  markCredentialChange,
  notePayoutAccounts,
  readMember,
  readNumber,
} from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import { keyedHasher } from "#platform/keyed-hashes";
import type { Keyring } from "#platform/keyring";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { offeredMethods } from "../methods.ts";
import { BANK } from "../providers.ts";
import { links, refuse } from "../refusals.ts";
import { announcePayment } from "../store.ts";
import type { AccountRow, MethodRow } from "../tables.ts";
import { banksOf } from "./banks.ts";
import type { Leaving } from "./may-leave.ts";

export const MOST_ACCOUNTS = 5;

export type NamedAccount = AccountRow & {
  name: string;
  /** Its holder against the name that is verified now. With none verified, it is doubtful. */
  match: ReturnType<typeof compareNames>;
};

/** Removed accounts are included. */
export async function accountsOf(
  { keyring }: Platform,
  db: Sql,
  memberId: bigint,
): Promise<NamedAccount[]> {
  const rows = await db
    .selectFrom("payoutAccounts")
    .innerJoin("paymentMethods", "paymentMethods.code", "payoutAccounts.method")
    .selectAll("payoutAccounts")
    .select("name")
    .where("memberId", "=", memberId)
    .orderBy("id")
    .execute();
  const { verifiedName } = await readIdentity(db, memberId);
  return rows.map((row) => ({
    ...row,
    name: row.bankName ?? row.name,
    match: verifiedName
      ? compareNames(verifiedName, openDetails(keyring, row).holderName)
      : "doubtful",
  }));
}

function openDetails(
  keyring: Keyring,
  { sealedDetails }: Pick<AccountRow, "sealedDetails">,
): PayoutDetails {
  return JSON.parse(keyring.open(sealedDetails).toString()) as PayoutDetails;
}

/** An account stops when another name is verified. */
export function isUsable({ removedAt, match }: NamedAccount): boolean {
  return removedAt === null && match !== "different";
}

/** The best that any of these accounts offers to the rule. */
export function bestOf(accounts: NamedAccount[]): Leaving["account"] {
  if (accounts.some(({ match }) => match !== "different")) return "usable";
  return accounts.length > 0 ? "in a former name" : "none";
}

export function isKept({ removedAt }: AccountRow): boolean {
  return removedAt === null;
}

export function labelOf({ name, lastDigits }: NamedAccount): string {
  return `${name} ••${lastDigits}`;
}

export function presentAccount({ id, method, name, lastDigits }: NamedAccount): PayoutAccount {
  return { id: String(id), method, name, lastDigits };
}

export async function readPayoutDetails(
  { db, keyring }: Platform,
  id: bigint,
): Promise<PayoutDetails & Pick<AccountRow, "bankCode">> {
  const account = await db
    .selectFrom("payoutAccounts")
    .select(["sealedDetails", "bankCode"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return { ...openDetails(keyring, account), bankCode: account.bankCode };
}

/** Call it outside any transaction, so that a wrong try is counted. */
export async function provePaymentPassword(
  platform: Platform,
  memberId: bigint,
  typed: string,
): Promise<Refusal | undefined> {
  const { paymentPasswordHash } = await readMember(platform.db, memberId);
  const refusal = paymentPasswordHash
    ? await checkPaymentPassword(platform, memberId, typed)
    : refuse("withdrawal_needs_password");
  return refusal?.at("paymentPassword").with(links.security);
}

/** A wallet is its mobile number, written nationally. */
export function readAccountNumber(
  platform: Platform,
  { channel }: Pick<MethodRow, "channel">,
  typed: string,
): string | Refusal {
  if (channel === BANK) {
    const digits = typed.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}.]/gu, "");
    return /^\d{6,20}$/.test(digits) ? digits : refuse("payout_account_number");
  }
  const international = readNumber(platform, { mobileNum: typed });
  if (isRefusal(international)) return international.at("accountNumber");
  return `0${parsePhoneNumberFromString(international)?.nationalNumber}`;
}

async function checkName(
  db: Sql,
  memberId: bigint,
  holderName: string,
): Promise<Refusal | undefined> {
  if (!/\p{L}/u.test(holderName)) return refuse("payout_account_holder");
  const { verifiedName } = await readIdentity(db, memberId);
  if (!verifiedName || compareNames(verifiedName, holderName) !== "different") return undefined;
  return refuse("payout_account_name", { name: verifiedName }).with(links.support);
}

async function readBank(
  db: Sql,
  method: MethodRow,
  { bankCode, bankName }: Pick<NewPayoutAccount, "bankCode" | "bankName">,
): Promise<Pick<AccountRow, "bankName" | "bankProvider" | "bankCode"> | Refusal> {
  const unlisted = { bankProvider: null, bankCode: null };
  if (method.channel !== BANK) return { ...unlisted, bankName: null };
  if (!bankCode) return bankName ? { ...unlisted, bankName } : refuse("payout_account_bank");
  const bank = (await banksOf(db, [method])).find(({ code }) => code === bankCode);
  if (!bank) return refuse("payout_account_bank_unlisted");
  return { bankName: bank.name, bankProvider: method.provider, bankCode };
}

export async function savePayoutAccount(
  platform: Platform,
  memberId: bigint,
  { holderName, paymentPassword, ...request }: NewPayoutAccount,
): Promise<PayoutAccount | Refusal> {
  const methods = await offeredMethods(platform, platform.db, "withdrawal");
  const method = methods.find(({ code }) => code === request.method);
  if (!method) return refuse("withdrawal_method_unknown");
  const bank = await readBank(platform.db, method, request);
  if (isRefusal(bank)) return bank;
  const accountNumber = readAccountNumber(platform, method, request.accountNumber);
  if (isRefusal(accountNumber)) return accountNumber;
  const wrong = await provePaymentPassword(platform, memberId, paymentPassword);
  if (wrong) return wrong;

  const seal = await accountSealer(platform);
  return addAccount(platform, holderName, {
    memberId,
    method: method.code,
    ...bank,
    ...seal({ accountNumber, holderName }),
  });
}

export type AccountSealer = (
  details: PayoutDetails,
) => Pick<AccountRow, "sealedDetails" | "lastDigits" | "fingerprint">;

/** Call it outside any transaction. */
export async function accountSealer(platform: Platform): Promise<AccountSealer> {
  const hash = await keyedHasher(platform, "payout-account-key");
  return ({ accountNumber, holderName }) => ({
    sealedDetails: platform.keyring.seal(JSON.stringify({ accountNumber, holderName })),
    lastDigits: accountNumber.slice(-4),
    fingerprint: hash(accountNumber),
  });
}

function addAccount(
  platform: Platform,
  holderName: string,
  account: Omit<AccountRow, "id" | "createdAt" | "removedAt">,
): Promise<PayoutAccount | Refusal> {
  const { memberId, method, fingerprint, bankCode } = account;
  return underWalletLock(platform, memberId, async ({ tx, now }) => {
    const refusal =
      (await checkIdentity(platform, tx, memberId, "withdrawal")) ??
      (await checkName(tx, memberId, holderName));
    if (refusal) return refusal;
    const earlier = await accountsOf(platform, tx, memberId);
    const kept = earlier.filter(isUsable);
    const isSame = (other: AccountRow): boolean =>
      other.method === method && other.fingerprint === fingerprint && other.bankCode === bankCode;
    if (kept.some(isSame)) return refuse("payout_account_saved");
    if (kept.length >= MOST_ACCOUNTS) {
      return refuse("payout_account_limit", { limit: MOST_ACCOUNTS }).with(links.accounts);
    }

    await tx
      .insertInto("payoutAccounts")
      .values({ ...account, createdAt: now })
      .execute();
    await notePayoutAccounts(tx, [account]);
    if (earlier.length > 0) await markCredentialChange(platform, tx, memberId, "payout account");
    await publish(tx, "payout_account.saved", { memberId: String(memberId), fingerprint });
    await announcePayment(platform, tx, memberId);
    return presentAccount((await accountsOf(platform, tx, memberId)).at(-1) as NamedAccount);
  });
}

export async function removePayoutAccount(
  { db, clock }: Platform,
  memberId: bigint,
  id: bigint,
): Promise<null | Refusal> {
  const removed = await db
    .updateTable("payoutAccounts")
    .set({ removedAt: clock.now() })
    .where("id", "=", id)
    .where("memberId", "=", memberId)
    .returning("id")
    .executeTakeFirst();
  return removed ? null : refuse("payout_account_not_found");
}
