export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export function addFractions(first: Fraction, second: Fraction): Fraction {
  return {
    numerator: first.numerator * second.denominator + second.numerator * first.denominator,
    denominator: first.denominator * second.denominator,
  };
}

/** Such as "96.12%", rounded down. */
export function showPercent({ numerator, denominator }: Fraction): string {
  return `${(Number((numerator * 10_000n) / denominator) / 100).toFixed(2)}%`;
}
