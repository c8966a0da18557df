const MOST_LOST_ZEROS = 3;
/** The lengths of a PRC licence, a TIN, and of SSS, GSIS and UMID numbers. */
const USUAL_LENGTHS = [7, 9, 10, 11, 12];

/** The same for an ID however it is spaced, hyphenated or cased. */
export function foldIdNumber(idNumber: string): string {
  return idNumber
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A spreadsheet drops a number's leading zeros, and so may a person. These are the same ID. */
export function otherFormsOf(folded: string): string[] {
  if (!/^0*[1-9]\d*$/.test(folded)) return [];
  const bare = folded.replace(/^0+/, "");
  const padded = USUAL_LENGTHS.filter((length) => length - bare.length <= MOST_LOST_ZEROS).map(
    (length) => bare.padStart(length, "0"),
  );
  return [...new Set([bare, ...padded])].filter((form) => form !== folded);
}
