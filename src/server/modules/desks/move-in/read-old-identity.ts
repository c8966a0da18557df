import { type IdType, idType } from "#contract/identity";
import type { PersonalDetails } from "#contract/profile";
import { type OldPayoutAccount, readAccountNumber } from "#modules/business/cashier";
import { readLegalName } from "#modules/people/members";
import { isRefusal } from "#platform/refusal";
import { foldLabel, readYesOrNo, Unreadable } from "#platform/sheets/cells";
import { type RowReader, shortened } from "./row-reader.ts";

export interface OldIdentity {
  legalName?: string;
  isVerified: boolean;
  idType: IdType;
  idNumber?: string;
  idExpiresOn?: string;
  details: PersonalDetails;
  payoutAccounts: OldPayoutAccount[];
}

const VERIFIED_WORDS = ["verified", "approved", "passed", "complete", "completed"];
const UNVERIFIED_WORDS = ["unverified", "notverified", "pending", "rejected", "expired", "failed"];
const OTHER_ID_NAMES: Record<string, IdType> = {
  philsys: "national_id",
  philid: "national_id",
  driverslicense: "drivers_licence",
};

export function readOldIdentity(row: RowReader): OldIdentity {
  const legalName = readName(row);
  const isVerified = row.read("isVerified", readVerdict) ?? false;
  if (isVerified) row.need("idNumber", ", though the identity is verified");
  if (isVerified && !row.cell("lastName"))
    row.need("legalName", ", though the identity is verified");
  return {
    legalName,
    isVerified,
    idType: row.read("idType", readIdType) ?? "other",
    idNumber: row.text("idNumber", 64)?.replace(/^(\d{5,})\.0$/, "$1"),
    idExpiresOn: row.day("idExpiresOn"),
    details: {
      address: row.text("address", 200),
      permanentAddress: row.text("permanentAddress", 200),
      placeOfBirth: row.text("placeOfBirth", 100),
      nationality: row.text("nationality", 60),
      occupation: row.text("occupation", 60),
      employer: row.text("employer", 100),
      sourceOfIncome: row.text("sourceOfIncome", 60),
    },
    payoutAccounts: readPayoutAccounts(row, legalName),
  };
}

/** An expired ID must be sent again. */
export function isStillVerified({ isVerified, idExpiresOn }: OldIdentity, today: string): boolean {
  return isVerified && (idExpiresOn ?? today) >= today;
}

function readName(row: RowReader): string | undefined {
  const [whole, first, last] = [row.cell("legalName"), row.cell("firstName"), row.cell("lastName")];
  // Beside a surname, a column called Name may hold only the given name.
  const isWhole = whole && (!last || first || foldLabel(whole).includes(foldLabel(last)));
  const parts = [first ?? whole, row.cell("middleName"), last];
  const typed = isWhole ? whole : parts.filter(Boolean).join(" ");
  if (!typed) return undefined;
  const name = readLegalName(typed);
  if (!isRefusal(name)) return name;
  row.problems.push(`The name “${shortened(typed)}” must be 2 to 100 letters, spaces and . , ' -`);
  return undefined;
}

function readVerdict(cell: string): boolean | Unreadable {
  const word = foldLabel(cell);
  if (UNVERIFIED_WORDS.includes(word)) return false;
  return VERIFIED_WORDS.includes(word) || readYesOrNo(cell);
}

function readIdType(cell: string): IdType {
  const word = foldLabel(cell);
  const known = idType.options.find((type) => [word, `${word}id`].includes(foldLabel(type)));
  return known ?? (Object.hasOwn(OTHER_ID_NAMES, word) ? OTHER_ID_NAMES[word] : null) ?? "other";
}

function readPayoutAccounts(row: RowReader, legalName: string | undefined): OldPayoutAccount[] {
  const holderName = row.text("holderName", 100) ?? legalName ?? "";
  const accounts = (["gcash", "maya", "bank"] as const).flatMap((channel) => {
    const isBank = channel === "bank";
    const accountNumber = row.read(isBank ? "bankAccount" : channel, (cell) => {
      const number = readAccountNumber(row.file.platform, { channel }, cell);
      if (!isRefusal(number)) return number;
      return new Unreadable(isBank ? "must be 6 to 20 digits" : "is not a mobile number");
    });
    if (!accountNumber) return [];
    if (isBank) row.need("bankName", ", though there is a bank account");
    const bankName = isBank ? (row.text("bankName", 60) ?? "") : null;
    return { channel, bankName, accountNumber, holderName };
  });
  if (accounts.length > 0 && !holderName)
    row.problems.push("A payout account needs its Account holder, or the Legal name.");
  return accounts;
}
