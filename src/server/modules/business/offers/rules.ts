import type { Terms } from "#contract/promotions";
import { offerKindOf } from "#maths/offers/kinds";
import { DAY } from "#platform/clock";

export interface Standing {
  vipLevel: number;
  joinedAt: Date;
  hasDeposited: boolean;
}

export function isInAudience(terms: Terms, standing: Standing, now: Date): boolean {
  const days = (now.getTime() - standing.joinedAt.getTime()) / DAY;
  if (terms.newForDays > 0 && days > terms.newForDays) return false;
  if (terms.minVipLevel > Math.max(0, standing.vipLevel)) return false;
  const { hasDeposited = standing.hasDeposited } = offerKindOf(terms);
  return hasDeposited === standing.hasDeposited;
}

export function foldCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
}

/** As a person counts them, so that an emoji is one. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}
