import {
  type IdentityApplication,
  idType,
  type OwnIdentity,
  type PhotoSide,
  type PhotoSource,
  photoSide,
} from "#contract/identity";
import { openBooks } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { reencode } from "#modules/base/uploads";
import {
  checkNotBarred,
  claimIdentity,
  hashIdNumber,
  readIdentityDetails,
  readLegalName,
  readMember,
  sealDetails,
} from "#modules/people/members";
import { column, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkFacts, needsAllFacts } from "./check-facts.ts";
import { identitySettings } from "./check-identity.ts";
import { refuse } from "./refusals.ts";
import { checkRenewal, readRenewal } from "./renew-identity.ts";
import { findCurrentCheck } from "./store.ts";

const STORED_SIZE = { width: 2000, height: 2000, fit: "inside", withoutEnlargement: true } as const;
const FEWEST_PIXELS = 300;
const ID_NUMBER = /^(?:[\p{L}\p{N}][ ./\p{Pd}]*){4,32}$/u;

export async function readOwnIdentity(platform: Platform, memberId: bigint): Promise<OwnIdentity> {
  const { db } = platform;
  const check = await findCurrentCheck(db, memberId);
  const { payeeName, birthday } = await readMember(db, memberId);
  return {
    status: check?.status ?? "none",
    reason: check?.reason ?? null,
    submittedAt: check?.submittedAt.toISOString() ?? null,
    renewal: await readRenewal(platform, db, check),
    requiredBefore: settingsOf(platform, identitySettings).requiredBefore,
    needsAllFacts: needsAllFacts(platform),
    photos: await listUnsentSides(db, memberId),
    details: {
      ...(await readIdentityDetails(platform, db, memberId)),
      payeeName: payeeName ?? undefined,
      birthday: birthday ?? undefined,
      idType: idType.safeParse(check?.idType).data,
      idExpiresOn: check?.idExpiresOn ?? undefined,
    },
  };
}

async function listUnsentSides(db: Sql, memberId: bigint): Promise<PhotoSide[]> {
  const photos = db.selectFrom("identityPhotos").select("side").where("memberId", "=", memberId);
  return column(await photos.where("checkId", "is", null).execute(), "side");
}

/** The wallet lock makes a member's uploads, submissions and reviews take turns. */
async function beginTry(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
): Promise<Refusal | undefined> {
  await openBooks(tx, [memberId], platform.clock);
  const check = await findCurrentCheck(tx, memberId);
  if (!check || check.status === "rejected") return undefined;
  const renewal = await readRenewal(platform, tx, check);
  return renewal && !renewal.isPending ? undefined : refuse("identity_already_sent");
}

export async function saveIdentityPhoto(
  platform: Platform,
  memberId: bigint,
  side: PhotoSide,
  file: Uint8Array,
  source: PhotoSource = "file",
): Promise<null | Refusal> {
  const picture = await reencode(file, STORED_SIZE);
  if (isRefusal(picture)) return picture;
  const { default: sharp } = await import("sharp");
  const { width, height } = await sharp(picture).metadata();
  if (Math.min(width, height) < FEWEST_PIXELS) {
    return refuse("identity_photo_small", { limit: FEWEST_PIXELS });
  }

  const photo = {
    source,
    sealed: platform.keyring.seal(picture),
    uploadedAt: platform.clock.now(),
  };
  return inTransaction(platform.db, async (tx) => {
    const refusal = await beginTry(platform, tx, memberId);
    if (refusal) return refusal;
    await tx
      .insertInto("identityPhotos")
      .values({ memberId, side, ...photo })
      .onConflict((conflict) =>
        conflict.columns(["memberId", "side"]).where("checkId", "is", null).doUpdateSet(photo),
      )
      .execute();
    return null;
  });
}

export async function submitIdentity(
  platform: Platform,
  memberId: bigint,
  application: IdentityApplication,
): Promise<null | Refusal> {
  const { payeeName: typedName, birthday, idType, idExpiresOn, ...typed } = application;
  const payeeName = checkFacts(platform, application) ?? readLegalName(typedName);
  if (isRefusal(payeeName)) return payeeName;
  const idNumber = typed.idNumber
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  if (!ID_NUMBER.test(idNumber)) return refuse("id_number_invalid");
  const idNumberHash = await hashIdNumber(platform, idNumber);
  const claim = { payeeName, birthday, idNumberHash, details: { ...typed, idNumber } };

  return inTransaction(platform.db, async (tx) => {
    const notReady = (await beginTry(platform, tx, memberId)) ?? (await checkPhotos(tx, memberId));
    if (notReady) return notReady;
    const former = await readMember(tx, memberId);
    const current = await findCurrentCheck(tx, memberId);
    const renewed = current?.status === "verified" ? current : undefined;
    // The account keeps what was verified until a renewal is approved.
    const refusal = renewed
      ? (checkRenewal(renewed, { payeeName, birthday, idExpiresOn }) ??
        (await checkNotBarred(platform, tx, { id: memberId, idNumberHash })))
      : await claimIdentity(platform, tx, memberId, claim);
    if (refusal) return refusal;
    const known = await readIdentityDetails(platform, tx, memberId);

    const { id: checkId } = await tx
      .insertInto("identityChecks")
      .values({
        memberId,
        status: "pending",
        isRenewal: renewed !== undefined,
        legalName: renewed?.legalName ?? payeeName,
        birthday,
        formerName: former.payeeName,
        formerBirthday: former.birthday,
        idType,
        idExpiresOn: idExpiresOn || null,
        sealedIdNumber: platform.keyring.seal(idNumber),
        sealedDetails: sealDetails(platform.keyring, { ...known, ...claim.details }),
        submittedAt: platform.clock.now(),
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    await tx
      .updateTable("identityPhotos")
      .set({ checkId })
      .where((where) => where.and({ memberId, checkId: null }))
      .execute();
    await announce(platform, tx, "staff", "identity");
    return null;
  });
}

async function checkPhotos(tx: Tx, memberId: bigint): Promise<Refusal | undefined> {
  const sides = await listUnsentSides(tx, memberId);
  const missing = photoSide.options.filter((side) => !sides.includes(side));
  if (missing.length === 0) return undefined;
  return refuse("identity_photo_missing", { sides: missing.join(", ") });
}
