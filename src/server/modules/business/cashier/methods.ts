import type { Direction, MethodEdit, PaymentMethod } from "#contract/admin/payment-setup";
import type { MethodTerms } from "#contract/deposits";
import { feeOn } from "#maths/fees";
import { type Money, pesos, smallerOf, toDecimal, ZERO } from "#maths/money";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { column, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import {
  BANK,
  type DeclaredMethod,
  MANUAL,
  type PaymentProvider,
  providersOf,
  VOUCHER,
} from "./providers.ts";
import { refuse } from "./refusals.ts";
import { newPaymentId } from "./store.ts";
import type { MethodRow } from "./tables.ts";
import { refreshBanks } from "./withdrawals/banks.ts";

const MOST_METHODS = 30;
const USUAL_MINIMUM = pesos("100");
const USUAL_MAXIMUM = pesos("50000");

type Terms = Pick<MethodRow, "minimum" | "maximum" | "feeBasisPoints" | "feeFixed">;

function allMethods(db: Sql): Promise<MethodRow[]> {
  return db
    .selectFrom("paymentMethods")
    .selectAll()
    .orderBy((order) => order("provider", "=", VOUCHER))
    .orderBy("position")
    .execute();
}

export function readMethod(db: Sql, code: string): Promise<MethodRow> {
  return db
    .selectFrom("paymentMethods")
    .selectAll()
    .where("code", "=", code)
    .executeTakeFirstOrThrow();
}

function declarationOf(
  platform: Platform,
  provider: string,
  { direction, channel }: MethodRow,
): DeclaredMethod | undefined {
  const methods = providersOf(platform).get(provider)?.methods;
  return methods?.find((method) => method.direction === direction && method.channel === channel);
}

/** A deposit method is tied to its provider. A payout goes by hand, or by any that has its channel. */
function providersFor(platform: Platform, row: MethodRow): string[] {
  const fit = [...providersOf(platform).keys()].filter((name) =>
    declarationOf(platform, name, row),
  );
  if (row.direction === "withdrawal") return [MANUAL, ...fit];
  return [MANUAL, VOUCHER, ...fit].filter((name) => name === row.provider);
}

/** They start switched off, since a provider may have yet to enable them for this merchant. */
export async function addDeclaredMethods(db: Sql, provider: PaymentProvider): Promise<void> {
  const known = column(await allMethods(db), "code");
  const missing = provider.methods.filter(({ code }) => !known.includes(code));
  for (const { largest = USUAL_MAXIMUM, ...method } of missing) {
    const limits = {
      minimum: smallerOf(USUAL_MINIMUM, largest),
      maximum: smallerOf(USUAL_MAXIMUM, largest),
    };
    await db
      .insertInto("paymentMethods")
      .values({ ...method, ...limits, provider: provider.name, enabled: false })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function offeredMethods(
  platform: Platform,
  db: Sql,
  direction: Direction,
): Promise<MethodRow[]> {
  const isOffered = (method: MethodRow): boolean =>
    method.enabled && providersFor(platform, method).includes(method.provider);
  const methods = (await allMethods(db)).filter((method) => method.direction === direction);
  return methods.filter(isOffered);
}

export function presentTerms(row: MethodRow): MethodTerms {
  return {
    method: row.code,
    name: row.name,
    channel: row.channel,
    minimum: toDecimal(row.minimum),
    maximum: toDecimal(row.maximum),
    feeBasisPoints: row.feeBasisPoints,
    feeFixed: toDecimal(row.feeFixed),
  };
}

export async function listMethods(platform: Platform): Promise<PaymentMethod[]> {
  const isShown = ({ direction, provider }: MethodRow): boolean =>
    direction === "withdrawal" || provider !== "sandbox" || platform.config.mode === "demo";
  return (await allMethods(platform.db)).filter(isShown).map((row) => ({
    ...row,
    ...presentTerms(row),
    providers: providersFor(platform, row),
  }));
}

function readTerms(platform: Platform, edit: MethodEdit): Terms | Refusal {
  const minimum = readAmount(platform, edit.minimum, "minimum");
  if (isRefusal(minimum)) return minimum;
  const maximum = readAmount(platform, edit.maximum, "maximum");
  if (isRefusal(maximum)) return maximum;
  const hasNoFixedFee = /^[0.\s]*$/.test(edit.feeFixed);
  const feeFixed = hasNoFixedFee ? ZERO : readAmount(platform, edit.feeFixed, "fixed fee");
  if (isRefusal(feeFixed)) return feeFixed.at("feeFixed");

  const terms = { minimum, maximum, feeFixed, feeBasisPoints: edit.feeBasisPoints };
  if (maximum < minimum) return refuse("method_limits_backwards");
  return feeOn(minimum, terms) < minimum ? terms : refuse("method_fee_too_large");
}

export async function saveMethod(
  platform: Platform,
  author: Author,
  edit: MethodEdit,
): Promise<{ method: string } | Refusal> {
  const terms = readTerms(platform, edit);
  if (isRefusal(terms)) return terms;
  const outage = await fetchBanksOnChange(platform, edit);
  if (outage) return outage;
  return inTransaction(platform.db, async (tx) => {
    const row = await (edit.method ? lockMethod(tx, edit) : addManualMethod(tx, edit, terms));
    if (isRefusal(row)) return row;
    const { name, enabled, provider } = edit;
    const unfit = checkProvider(platform, row, provider, terms);
    if (unfit) return unfit;
    const needsPayee = row.direction === "deposit" && provider === MANUAL;
    if (needsPayee && !edit.payee) return refuse("method_needs_payee");

    const payee = needsPayee ? edit.payee : null;
    const after = { ...terms, name, enabled, provider, payee, version: edit.version + 1 };
    await tx.updateTable("paymentMethods").set(after).where("code", "=", row.code).execute();
    await recordChange(tx, author, {
      action: "payment-method.save",
      subject: `payment-method:${row.code}`,
      before: edit.method && { ...row, ...presentTerms(row) },
      after: { ...after, ...presentTerms({ ...row, ...after }) },
    });
    return { method: row.code };
  });
}

function checkProvider(
  platform: Platform,
  row: MethodRow,
  provider: string,
  { maximum }: Terms,
): Refusal | undefined {
  if (provider !== row.provider && !providersFor(platform, row).includes(provider)) {
    return refuse("method_provider_unfit");
  }
  const limit = declarationOf(platform, provider, row)?.largest;
  return limit && maximum > limit ? refuse("method_above_provider_limit", { limit }) : undefined;
}

/** Bank payouts go to a provider only once it has listed its banks. */
async function fetchBanksOnChange(
  platform: Platform,
  { method, provider }: MethodEdit,
): Promise<Refusal | undefined> {
  const row = (await allMethods(platform.db)).find(({ code }) => code === method);
  const isChange = row?.channel === BANK && row.provider !== provider;
  const isAsked = isChange && declarationOf(platform, provider, row);
  return isAsked ? refreshBanks(platform, provider) : undefined;
}

async function lockMethod(
  tx: Tx,
  { method = "", version }: MethodEdit,
): Promise<MethodRow | Refusal> {
  const row = await tx
    .selectFrom("paymentMethods")
    .selectAll()
    .where("code", "=", method)
    .forNoKeyUpdate()
    .executeTakeFirst();
  return row ? (checkVersion(row.version, version) ?? row) : refuse("method_not_found");
}

async function addManualMethod(
  tx: Tx,
  { name, enabled }: MethodEdit,
  terms: Terms,
): Promise<MethodRow | Refusal> {
  if ((await allMethods(tx)).length >= MOST_METHODS) {
    return refuse("method_limit", { limit: MOST_METHODS });
  }
  const code = `transfer-${newPaymentId().slice(0, 8)}`;
  return tx
    .insertInto("paymentMethods")
    .values({
      code,
      direction: "deposit",
      provider: MANUAL,
      channel: "transfer",
      name,
      enabled,
      ...terms,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function checkDepositSize(
  amount: Money,
  { minimum, maximum }: MethodRow,
): Refusal | undefined {
  if (amount < minimum) return refuse("deposit_below_minimum", { limit: minimum });
  return amount > maximum ? refuse("deposit_above_maximum", { limit: maximum }) : undefined;
}
