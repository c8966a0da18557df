/** 9000 as "90.00". */
export function showHundredths(hundredths: number): string {
  return `${Math.floor(hundredths / 100)}.${String(hundredths % 100).padStart(2, "0")}`;
}

/** "90.00" as 9000. */
export function readHundredths(text: string): number {
  return Math.round(Number(text) * 100);
}
