import type { Failure } from "#contract/endpoint";

/** The server names a field as a program knows it. A person knows it by its label on the screen. */
export function inScreenWords(failure: Failure): Failure {
  const { field: code = "", message, values } = failure;
  const [field = code, input] = findInput(code);
  const label = input && labelOf(input);
  const name = label ? `“${label}”` : inPlainWords(code);
  const sentence = message.replace(label ? /^(The )?\S+/ : code, () => name);
  const capitalised = sentence.charAt(0).toUpperCase() + sentence.slice(1);
  return { ...failure, field, message: capitalised, values: { ...values, name } };
}

/** A form may hold only a part of the request, and a list of tags is one input. */
function findInput(code: string): [path?: string, input?: Element] {
  const parts = code.split(".");
  const paths = parts.map((_, start) => parts.slice(start).join("."));
  for (const path of paths.flatMap((whole) => [whole, whole.replace(/\.\d+$/, "")])) {
    const quoted = JSON.stringify(path);
    const inputs = [...document.querySelectorAll(`[name=${quoted}], [data-path=${quoted}]`)];
    // The last is in the topmost dialog.
    const input = inputs.filter((each) => each.getClientRects().length > 0).at(-1);
    if (input) return [path, input];
  }
  return [];
}

function labelOf(input: Element): string | undefined {
  const label =
    (input as HTMLInputElement).labels?.[0] ??
    document.getElementById(input.getAttribute("aria-labelledby") ?? "");
  const text = input.getAttribute("aria-label") ?? label?.textContent;
  return text?.replace(/\s*(\(.*\))?\s*\*?$/, "");
}

function inPlainWords(code: string): string {
  const words = code.split(".").filter((part) => Number.isNaN(Number(part)));
  return (words.at(-1) ?? "").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
}
