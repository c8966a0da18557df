import sharp from "sharp";
import type { Member } from "./model/member.ts";
import { show } from "./model/money.ts";
import { forEachGroup, type Level, type Method, rebateRateOf } from "./model/settings.ts";

// What people type in, both while the site is furnished and in steps.

export const PASSWORD = "correct horse 88";
export const PAYMENT_PASSWORD = "246813";
export const BIRTHDAY = "1990-05-17";

/** The smallest that is taken as a photo of an ID. */
export const PHOTO = await sharp({
  create: { width: 300, height: 300, channels: 3, background: "grey" },
})
  .png()
  .toBuffer();

export function idNumberOf({ name }: Member): string {
  return `ID-${name}-1234`;
}

export function identityForm(member: Member) {
  return {
    payeeName: member.legalName,
    birthday: BIRTHDAY,
    idType: "passport",
    idNumber: idNumberOf(member),
    address: "1 Test Street, Manila",
    nationality: "Filipino",
    occupation: "Driver",
    sourceOfIncome: "Salary",
  };
}

export function methodForm({ minimum, maximum, feeRate, feeFixed }: Method) {
  return {
    minimum: show(minimum),
    maximum: show(maximum),
    feeBasisPoints: feeRate,
    feeFixed: show(feeFixed),
  };
}

export function clubForm(levels: Level[]) {
  return {
    levels: levels.map((level) => ({
      id: level.name,
      name: level.name,
      validBets: level.validBets,
      reward: level.reward,
      rebates: forEachGroup((group) => rebateRateOf(level, group) / 100),
    })),
  };
}
