import { toDecimal } from "#maths/money";
import { DAY, shifted } from "#platform/clock";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import { writeMoment } from "#platform/sheets/moments";

const MOST_PRETENDED = 20;

export async function sampleStatement(platform: Platform): Promise<RawReply> {
  const { clock, config } = platform;
  const yesterday = writeMoment(shifted(clock.now(), -DAY), config.timeZone);
  return csvReply(
    "statement-sample.csv",
    ["Date", "Description", "Reference", "Money out", "Money in"],
    [
      [yesterday, "Sample transfer", "SAMPLE-0001", "", "1.00"],
      [yesterday, "Sample bank charge", "SAMPLE-0002", "15.00", ""],
      ...(config.mode === "demo" ? await pretendArrivals(platform) : []),
    ],
  );
}

/** A demo has no bank, so its sample says that each transfer which waits has arrived. */
async function pretendArrivals({ db, config }: Platform): Promise<(string | null)[][]> {
  const waiting = await db
    .selectFrom("deposits")
    .select(["createdAt", "transferReference", "amount"])
    .distinctOn("transferReference")
    .where("status", "=", "review")
    .orderBy("transferReference")
    .orderBy("id")
    .limit(MOST_PRETENDED)
    .execute();
  return waiting.map(({ createdAt, transferReference, amount }) => [
    writeMoment(createdAt, config.timeZone),
    "Demo transfer",
    transferReference,
    "",
    toDecimal(amount),
  ]);
}
