/** Amounts are whole units of 1/100,000 peso, and rates are hundredths of a percent. */
export const CENTAVO = 1_000n;
export const WHOLE_RATE = 10_000n;

export function pesos(written: string | number): bigint {
  const [whole = "", decimals = ""] = String(written).split(".");
  return BigInt(whole + decimals.padEnd(5, "0"));
}

/** As the API writes it, with two to five decimals. */
export function show(amount: bigint): string {
  const digits = String(sizeOf(amount)).padStart(6, "0");
  const decimals = digits.slice(-5).replace(/0{1,3}$/, "");
  return `${amount < 0n ? "-" : ""}${digits.slice(0, -5)}.${decimals}`;
}

export function wholeCentavos(amount: bigint): bigint {
  return amount - (amount % CENTAVO);
}

export function atRate(amount: bigint, rate: number): bigint {
  return (amount * BigInt(rate)) / WHOLE_RATE;
}

export function least(first: bigint, ...others: bigint[]): bigint {
  return others.reduce((lowest, other) => lowest - atLeastZero(lowest - other), first);
}

export function atLeastZero(amount: bigint): bigint {
  return amount > 0n ? amount : 0n;
}

export function sizeOf(amount: bigint): bigint {
  return amount < 0n ? -amount : amount;
}

export function sum<Item>(items: Item[], amountOf: (item: Item) => bigint): bigint {
  return items.reduce((total, item) => total + amountOf(item), 0n);
}

/** In whole centavos. What is left over goes to the earliest bets, a centavo each. */
export function divideByStake(total: bigint, bets: { stake: bigint }[]): bigint[] {
  const stakes = sum(bets, ({ stake }) => stake);
  const shares = bets.map(({ stake }) => wholeCentavos((total * stake) / stakes));
  const leftOver = total - sum(shares, (share) => share);
  return shares.map(
    (share, place) => share + least(CENTAVO, atLeastZero(leftOver - BigInt(place) * CENTAVO)),
  );
}
