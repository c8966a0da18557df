import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import { type Column, playerSheet } from "./player-sheet.ts";

const rows: Partial<Record<Column, string>>[] = [
  {
    username: "88king",
    birthday: "1984-02-29",
    oldId: "1001",
    balance: "12500.00",
    mobileNum: "09170000001",
    isAgent: "yes",
    rate: "0.3%",
  },
  {
    username: "juan.cruz",
    birthday: "1990-05-17",
    oldId: "1002",
    // Of the password "sample-password".
    passwordHash: "$2y$10$uB7cKZFZ9KDzR5NVa2vXMu6UkjIEx.MzuLP10Y6EFxfFunAJcTmH.",
    balance: "1234.50",
    turnover: "0",
    status: "active",
    joined: "2023-08-01",
    mobileNum: "09170000002",
    email: "juan@example.com",
    legalName: "Juan Halimbawa",
    isVerified: "yes",
    idType: "Passport",
    idNumber: "P0000000A",
    idExpiresOn: "2035-01-31",
    "deposit.day": "5000",
    acceptsMarketing: "yes",
    gcash: "09170000002",
    tags: "sample, slots",
    upline: "88king",
  },
  {
    username: "jun",
    birthday: "1978-11-30",
    oldId: "1003",
    passwordHash: "0898e8a2ccddc216e94cc6b23ee87b18",
    salt: "x7Kq",
    hashRecipe: "md5(salt+password)",
    balance: "80",
    excludedUntil: "2031-12-31",
  },
];

export function samplePlayerFile(): RawReply {
  const names = Object.keys(playerSheet.columns) as Column[];
  return csvReply(
    "players-sample.csv",
    names.map((name) => playerSheet.columns[name][0]),
    rows.map((row) => names.map((name) => row[name] ?? null)),
  );
}
