import type { FixtureDraft } from "#contract/admin/sports";
import { toDecimal } from "#maths/money";
import type { Backed } from "#maths/sports/markets";
import { type Author, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { changeFixture, subjectOf, type Target } from "./change-fixture.ts";
import { readListing } from "./read-listing.ts";
import { refuse } from "./refusals.ts";
import { isBeforeStart, marketName, matchKeyOf, matchName } from "./rules.ts";
import { findFeedTwin } from "./same-match.ts";
import { describe, insertListing, updateListing, withPrices } from "./save-listing.ts";
import { fixturesIn, hasBets, type Listing, type StoredFixture } from "./store.ts";

function readDraft({ clock, config }: Platform, draft: FixtureDraft): Listing | Refusal {
  const startsAt = new Date(draft.startsAt);
  return readListing({ ...draft, startsAt }, clock.now(), config.timeZone);
}

export async function addFixture(
  platform: Platform,
  author: Author,
  draft: FixtureDraft,
): Promise<{ id: string } | Refusal> {
  const { timeZone } = platform.config;
  const listing = readDraft(platform, draft);
  if (isRefusal(listing)) return listing;
  return inTransaction(platform.db, async (tx) => {
    const twin = await findFeedTwin(tx, listing);
    if (twin) return refuse("fixture_exists", { match: matchName(twin) });
    const id = await insertListing(tx, listing, { matchKey: matchKeyOf(listing, timeZone) });
    if (!id) return refuse("fixture_exists", { match: matchName(listing) });
    const change = { subject: subjectOf(id, listing), after: describe(listing, timeZone) };
    await recordChange(tx, author, { action: "sports.add-fixture", ...change });
    return { id: String(id) };
  });
}

/** Editing a feed's fixture takes its prices over. The feed still gives the result. */
export function editFixture(
  platform: Platform,
  author: Author,
  edit: Target & FixtureDraft,
): Promise<Refusal | null> {
  const { timeZone } = platform.config;
  return changeFixture(platform, author, "sports.edit-fixture", edit, async (fixture, tx) => {
    if (!isBeforeStart(fixture, platform.clock.now())) {
      return refuse("fixture_closed", { match: matchName(fixture) });
    }
    const listing = readDraft(platform, edit);
    if (isRefusal(listing)) return listing;
    const matchKey = fixture.feed ? fixture.matchKey : matchKeyOf(listing, timeZone);
    const twin = fixture.feed ? undefined : await findTwin(tx, listing, matchKey);
    if (twin && twin.id !== fixture.id) return refuse("fixture_exists", { match: matchName(twin) });
    if (isOtherMatch(fixture, listing) && (await hasBets(tx, fixture.id))) {
      return refuse("fixture_has_bets", { match: matchName(fixture) });
    }

    const [before] = await withPrices(tx, [fixture]);
    await updateListing(tx, fixture.id, listing, { matchKey, isPricedByFeed: false });
    return { before: before && describe(before, timeZone), after: describe(listing, timeZone) };
  });
}

async function findTwin(
  tx: Tx,
  listing: Listing,
  matchKey: string,
): Promise<StoredFixture | undefined> {
  const typed = fixturesIn(tx).where("matchKey", "=", matchKey);
  return (await findFeedTwin(tx, listing)) ?? typed.executeTakeFirst();
}

/** The sport or the sides differ by more than their spelling. */
export function isOtherMatch(fixture: StoredFixture, listing: Listing): boolean {
  const { startsAt } = fixture;
  return matchKeyOf(fixture, "UTC") !== matchKeyOf({ ...listing, startsAt }, "UTC");
}

export function setSuspension(
  platform: Platform,
  author: Author,
  order: Target & { isSuspended: boolean; market?: Omit<Backed, "side"> },
): Promise<Refusal | null> {
  const { isSuspended, market } = order;
  const action = isSuspended ? "sports.suspend" : "sports.reopen";
  return changeFixture(platform, author, action, order, async ({ id }, tx) => {
    if (!market) return { columns: { isSuspended } };
    const changed = await tx
      .updateTable("sportsSelections")
      .set({ isSuspended })
      .where((where) => where.and({ fixtureId: id, ...market }))
      .returning("id")
      .execute();
    if (changed.length === 0) return refuse("market_not_found");
    return { after: { market: marketName(market) } };
  });
}

export function setLiabilityCap(
  platform: Platform,
  author: Author,
  order: Target & { liabilityCap: string },
): Promise<Refusal | null> {
  const shown = (cap: bigint | null): object => ({ liabilityCap: cap && toDecimal(cap) });
  return changeFixture(platform, author, "sports.cap-liability", order, (fixture) => {
    const typed = order.liabilityCap.trim();
    const liabilityCap = typed ? readAmount(platform, typed, "liabilityCap") : null;
    if (isRefusal(liabilityCap)) return liabilityCap;
    const before = shown(fixture.liabilityCap);
    return { columns: { liabilityCap }, before, after: shown(liabilityCap) };
  });
}
