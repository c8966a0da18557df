import type { CheckRow } from "#contract/admin/identity";
import type { IdType } from "#contract/identity";

export const statusNames: Record<CheckRow["status"], string> = {
  pending: "Pending review",
  verified: "Verified",
  rejected: "Rejected",
};

export const idTypeNames: Record<string, string> = {
  national_id: "National ID (PhilSys)",
  passport: "Passport",
  drivers_licence: "Driver's licence",
  umid: "UMID",
  postal_id: "Postal ID",
  prc_id: "PRC ID",
  other: "Another government ID",
} satisfies Record<IdType, string>;
