/** Whole units of 1/100,000 peso. No float ever holds money. */
export type Money = bigint & { readonly brand: "Money" };

const DECIMALS = 5;
const UNITS_PER_PESO = 100_000n;
export const CENTAVO = 1_000n as Money;
export const ZERO = 0n as Money;

export function money(units: bigint): Money {
  return units as Money;
}

/** Reads an amount in the API's own exact form, such as "1234.50". For typed input, see typed-amount.ts. */
export function pesos(text: string): Money {
  const match = /^(-?)(\d+)(?:\.(\d{1,5}))?$/.exec(text);
  if (!match) throw new Error(`"${text}" is not an amount`);
  const [, sign, whole, fraction = ""] = match;
  return money(BigInt(`${sign}${whole}${fraction.padEnd(DECIMALS, "0")}`));
}

/** A whole number of pesos, as settings hold them. */
export function wholePesos(count: number): Money {
  return money(BigInt(count) * UNITS_PER_PESO);
}

/** The API's form: a decimal string with 2 to 5 decimals. */
export function toDecimal(amount: bigint): string {
  const size = amount < 0n ? -amount : amount;
  const fraction = String(size % UNITS_PER_PESO)
    .padStart(DECIMALS, "0")
    .replace(/0{1,3}$/, "");
  return `${amount < 0n ? "-" : ""}${size / UNITS_PER_PESO}.${fraction}`;
}

/** Every decimal that the ledger holds, with thousands separators. */
export function showExactAmount(amount: bigint): string {
  const [whole = "", fraction] = toDecimal(amount).split(".");
  return `${whole.replace(/\B(?=(\d{3})+$)/g, ",")}.${fraction}`;
}

/** The pattern #,##0.00, rounded down, so that a screen never shows more than there is. */
export function showAmount(amount: bigint): string {
  const excess = ((amount % CENTAVO) + CENTAVO) % CENTAVO;
  return showExactAmount(amount - excess);
}

/** An amount times a fraction, rounded down once to the ledger's unit. */
export function scale(amount: Money, numerator: bigint, denominator: bigint): Money {
  return money((amount * numerator) / denominator);
}

export function smallerOf(first: Money, second: Money): Money {
  return first < second ? first : second;
}

export function sumOf(amounts: readonly bigint[]): Money {
  return money(amounts.reduce((total, amount) => total + amount, 0n));
}

export function atLeastZero(amount: bigint): Money {
  return amount > 0n ? money(amount) : ZERO;
}

export function wholeCentavos(amount: bigint): Money {
  return money(amount - (amount % CENTAVO));
}

/** Divides an amount by weights, in whole centavos as far as it goes, so that the shares add up to it. */
export function apportion(total: bigint, weights: bigint[]): bigint[] {
  const whole = sumOf(weights);
  const shares = weights.map((weight) => wholeCentavos((total * weight) / (whole || 1n)));
  let odd = total - sumOf(shares);
  return shares.map((share, index) => {
    const extra = weights[index] ? smallerOf(money(odd), CENTAVO) : 0n;
    odd -= extra;
    return share + extra;
  });
}
