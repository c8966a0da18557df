import { encode } from "uqr";

/** The link that registers a member with a code, and its QR code as rows with 1 for a dark square. */
export function invitationOf(
  siteUrl: string,
  code: string,
  more: Record<string, string> = {},
): { code: string; url: string; qr: string[] } {
  const url = `${siteUrl}/m/register?${new URLSearchParams({ affiliateCode: code, ...more })}`;
  return { code, url, qr: encode(url, { border: 2 }).data.map((row) => row.map(Number).join("")) };
}
