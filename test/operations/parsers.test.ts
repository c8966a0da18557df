import fc from "fast-check";
import { expect, test } from "vitest";
import { showAmount, toDecimal } from "#maths/money";
import { isSitePath } from "#maths/safe-link";
import { decodeServicePath, encodeServicePath } from "#maths/service-path";
import { readTypedAmount } from "#maths/typed-amount";
import { renderMarkdown } from "#platform/markdown";
import { isRefusal } from "#platform/refusal";
import { readAmountCell, readWholeNumber, Unreadable } from "#platform/sheets/cells";
import { readDay } from "#platform/sheets/dates";
import { readTable } from "#platform/sheets/read-table";

const runs = {
  seed: Number(process.env.SEED ?? 20_261_225),
  numRuns: Number(process.env.RUNS ?? 1_500),
};
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), runs);

/** Mostly the pieces that a parser gives meaning to, and now and then any character. */
function textOf(...pieces: string[]) {
  const piece = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  return fc.array(piece, { maxLength: 14 }).map((parts) => parts.join(""));
}

const numbers = textOf(..."0019,. -e₱P", "000", "php", "１", "\u00a0");

test("an amount is refused, or is whole centavos with exactly the digits typed", () => {
  const significant = (text: string) => text.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  holds(numbers, (text) => {
    const read = readTypedAmount(text);
    if (!read.ok) return;
    expect(read.amount > 0n && read.amount % 1_000n === 0n).toBe(true);
    expect(significant(toDecimal(read.amount))).toBe(significant(text.normalize("NFKC")));
    expect(readTypedAmount(showAmount(read.amount))).toEqual(read);
  });
});

test("a number in a cell is unreadable, or within its bounds", () => {
  holds(numbers, (text) => {
    const [count, amount] = [readWholeNumber(text, 5_000), readAmountCell(text, "PHP")];
    if (!(count instanceof Unreadable))
      expect(Number.isInteger(count) && count >= 0 && count <= 5_000).toBe(true);
    if (!(amount instanceof Unreadable)) expect(amount).toBeGreaterThanOrEqual(0n);
  });
});

test("a date in a cell is unreadable, or a real day", () => {
  const part = fc.constantFrom(
    "0",
    "1",
    "02",
    "13",
    "29",
    "31",
    "99",
    "1990",
    "2027",
    "Feb",
    "may",
  );
  const gap = fc.constantFrom("/", "-", ".", " ", ", ", "");
  const nearlyDates = fc.tuple(part, gap, part, gap, part).map((parts) => parts.join(""));
  holds(fc.oneof(nearlyDates, numbers), (text) => {
    const day = readDay(text, 2026);
    if (day instanceof Unreadable) return;
    expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
  });
});

test("any bytes are a refusal, or rows that the database can store", async () => {
  const layout = { columns: { name: ["Name"], stake: ["Stake"] }, needs: [["name"]], mostRows: 5 };
  const lines = textOf(...',;\t|"\r\n\0a1', "\ufeff", "Name").map((text) => `Name,Stake\n${text}`);
  const encodings = fc.constantFrom("utf8", "utf16le", "latin1");
  const files = fc.tuple(fc.constantFrom("", "\ufeff"), lines, encodings);
  const saved = files.map(([mark, text, encoding]) => Buffer.from(mark + text, encoding));
  const isStorable = fc.asyncProperty(fc.oneof(saved, fc.uint8Array()), async (file) => {
    const table = await readTable(file, layout, {});
    if (isRefusal(table)) return;
    expect(table.rows.length).toBeLessThanOrEqual(5);
    const cells = table.rows.flatMap((row) => Object.values(row.cells));
    expect(cells.join()).not.toMatch(/\0|\p{Surrogate}/u);
  });
  await fc.assert(isStorable, runs);
});

test("a path that passes as ours never leads a browser to another site", () => {
  holds(textOf(..."///\\\t\n .@:", "evil.example", "%2f"), (text) => {
    if (isSitePath(text)) expect(new URL(text, "https://play.example").host).toBe("play.example");
  });
});

test("Markdown never yields a script, a handler or a script link", () => {
  const pieces = ["<script>", "<img src=x onerror=a>", "[a](", "![", "](", ")", "javascript:a"];
  holds(textOf(...pieces, ...'<>"`* \n', "https://a.example", " onload="), (text) => {
    const tags = renderMarkdown(text).match(/<[^>]*>/g) ?? [];
    expect(tags.join("")).not.toMatch(/(href|src)="javascript/i);
    expect(tags.join("").replace(/"[^"]*"/g, "")).not.toMatch(/<script|\son\w+=/i);
  });
});

test("a service link survives its encoding, and any text can be decoded", () => {
  holds(fc.string({ unit: "grapheme" }), (text) => {
    expect(decodeServicePath(encodeServicePath(text, "89abcdef"))).toBe(text);
    expect(decodeServicePath(text)).toBeTypeOf("string");
  });
});
