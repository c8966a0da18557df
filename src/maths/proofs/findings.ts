/** One thing that a proof claims, and whether it holds. */
export interface Finding<Claim extends string = string> {
  claim: Claim;
  holds: boolean;
}

export function isSound(findings: Finding[]): boolean {
  return findings.length > 0 && findings.every(({ holds }) => holds);
}
