import type { Money } from "#maths/money";
import { inTransaction, type Sql, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { askProvider, BANK, type Bank, MANUAL, ProviderError } from "../providers.ts";
import type { AccountRow, MethodRow } from "../tables.ts";

const MOST_BANKS = 2_000;

/** After a failure, the last list stays in use. */
export async function refreshBanks(platform: Platform, name: string): Promise<Refusal | undefined> {
  const banks = await askProvider(platform, name, async (provider) => {
    const listed = (await provider.listBanks?.()) ?? [];
    if (listed.length > 0 && listed.length <= MOST_BANKS) return listed;
    throw new ProviderError(`It lists ${listed.length} banks.`);
  });
  if (isRefusal(banks)) return banks;
  await inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, `banks of ${name}`);
    await tx.deleteFrom("payoutBanks").where("provider", "=", name).execute();
    await tx
      .insertInto("payoutBanks")
      .values(banks.map((bank) => ({ ...bank, provider: name })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  return undefined;
}

export async function refreshBanksInUse(platform: Platform): Promise<void> {
  const methods = await platform.db
    .selectFrom("paymentMethods")
    .select("provider")
    .where("channel", "=", BANK)
    .where("direction", "=", "withdrawal")
    .where("provider", "<>", MANUAL)
    .execute();
  for (const { provider } of methods) await refreshBanks(platform, provider);
}

/** The banks of whichever of these methods pays to banks. By hand, there is no list. */
export async function banksOf(db: Sql, methods: MethodRow[]): Promise<Bank[]> {
  const method = methods.find(({ channel }) => channel === BANK);
  if (!method) return [];
  return db
    .selectFrom("payoutBanks")
    .select(["code", "name", "minimum", "maximum"])
    .where("provider", "=", method.provider)
    .orderBy("name")
    .execute();
}

/**
 * A provider pays only a bank that the player picked from its own list, that it still lists, and
 * that takes the amount. Any other is paid by hand, since a guessed bank could pay a stranger.
 */
export async function choosePayer(
  db: Sql,
  method: MethodRow,
  { bankProvider, bankCode }: AccountRow,
  net: Money,
): Promise<string> {
  if (method.channel !== BANK) return method.provider;
  if (bankProvider !== method.provider) return MANUAL;
  const bank = (await banksOf(db, [method])).find(({ code }) => code === bankCode);
  const fits = bank && net >= (bank.minimum ?? net) && net <= (bank.maximum ?? net);
  return fits ? method.provider : MANUAL;
}
