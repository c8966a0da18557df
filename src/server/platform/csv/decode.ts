import { isUtf8 } from "node:buffer";
import type { Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

/** What Windows-1252 has at 0x80 to 0x9f. Some Node versions decode these as Latin-1. */
const WINDOWS_MARKS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Reads UTF-8, UTF-16 and Windows-1252, which are what spreadsheets save. */
export function decodeText(file: Uint8Array): string | Refusal {
  const utf16 = utf16Of(file);
  const text = utf16 || isUtf8(file) ? new TextDecoder(utf16).decode(file) : decodeWindows(file);
  return typeof text === "string" && text.includes("\0") ? refuse("csv_not_text") : text;
}

function utf16Of([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return undefined;
}

function decodeWindows(file: Uint8Array): string | Refusal {
  if (file.includes(0)) return refuse("csv_not_text");
  const text = Buffer.from(file).toString("latin1");
  const lines = text.split(/\r\n?|\n/);
  const isUtf8Line = (line: string): boolean => isUtf8(Buffer.from(line, "latin1"));
  if (lines.some((line) => /[\x80-\xff]/.test(line) && isUtf8Line(line)))
    return refuse("csv_mixed_encodings", {
      line: lines.findIndex((line) => !isUtf8Line(line)) + 1,
    });
  return text.replace(/[\x80-\x9f]/g, (mark) => WINDOWS_MARKS.charAt(mark.charCodeAt(0) - 0x80));
}
