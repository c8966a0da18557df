/**
 * Writes a flat array as PostgreSQL reads it, several times faster than the driver, whose way
 * suits any value. Whatever else it is given is left to the driver.
 */
export function encodeArray(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  let text = "";
  let previous: unknown = null;
  let encoded: string | undefined = "null";
  for (const element of value) {
    // A batch's columns often repeat one value.
    if (element !== previous) encoded = encodeElement(element);
    if (encoded === undefined) return value;
    previous = element;
    text += `,${encoded}`;
  }
  return `{${text.slice(1)}}`;
}

function encodeElement(element: unknown): string | undefined {
  if (typeof element === "string") return `"${escaped(element)}"`;
  if (element instanceof Date) return element.toISOString();
  return typeof element === "object" && element !== null ? undefined : `${element ?? null}`;
}

function escaped(text: string): string {
  if (!text.includes('"') && !text.includes("\\")) return text;
  return text.replaceAll("\\", "\\\\").replaceAll('"', '\\"');
}
