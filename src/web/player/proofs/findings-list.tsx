import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding } from "#maths/proofs/findings";

export type Sentences = [holds: string, fails: string];

interface FindingsListProps<Claim extends string> {
  findings: Finding<Claim>[];
  claims: Record<Claim, Sentences>;
}

export function FindingsList<Claim extends string>({
  findings,
  claims,
}: FindingsListProps<Claim>): ReactNode {
  return findings.map(({ claim, holds }) => (
    <p key={claim} data-holds={holds}>
      {holds ? <CircleCheck size={20} /> : <CircleX size={20} />}
      <span>{claims[claim][holds ? 0 : 1]}</span>
    </p>
  ));
}
