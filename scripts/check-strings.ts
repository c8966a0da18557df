import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseSync, traverse } from "@babel/core";
import { toFailure } from "#platform/http/send-refusal";
import { packagePath } from "#platform/package-files";
import { refusalMessages } from "#platform/refusal";
import "../src/server/app.ts";
import { checkString } from "../src/server/modules/people/content/check-string.ts";
import { readPo, writePo } from "../src/server/modules/people/content/po-files.ts";
import { SHIPPED_LANGUAGES } from "../src/server/modules/people/content/shipped-strings.ts";
import {
  type Strings,
  serverStrings,
  staffRefusals,
} from "../src/server/modules/people/content/string-table.ts";
import { expandMacros, sourceMessages, USES_MACROS } from "./lingui-plugin.ts";

const shouldFix = process.argv.includes("--fix");

const files = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => ({ name, code: readFileSync(packagePath("src", name), "utf8") }));

async function readPageStrings(): Promise<Strings> {
  for (const { name, code } of files) {
    if (USES_MACROS.test(code)) await expandMacros(code, packagePath("src", name));
  }
  return Object.fromEntries(sourceMessages);
}

/** A phrase inside a function is defined too late to be listed. */
function findHiddenPhrases(): string[] {
  const problems: string[] = [];
  for (const { name, code } of files.filter((file) => /\bphrase\(/.test(file.code))) {
    const tree = parseSync(code, { configFile: false, parserOpts: { plugins: ["typescript"] } });
    if (!tree) continue;
    traverse(tree, {
      CallExpression(call) {
        if (!call.get("callee").isIdentifier({ name: "phrase" }) || !call.getFunctionParent())
          return;
        problems.push(
          `src/${name}:${call.node.loc?.start.line}: move this phrase out of its function`,
        );
      },
    });
  }
  return problems;
}

function checkCatalogue(language: string, sources: Strings): string[] {
  const path = `locales/${language}.po`;
  const written = readFileSync(packagePath(path), "utf8");
  const { entries } = readPo(written);
  const used = entries.filter(({ id, source }) => sources[id] === source);
  const texts = Object.fromEntries(used.map(({ id, text }) => [id, text]));

  const problems = Object.entries(sources).flatMap(([id, source]) => {
    const text = texts[id];
    if (!text) return [`Missing${id.startsWith("refusal.") ? ` (${id})` : ""}: ${source}`];
    const refusal = checkString(id, source, text);
    return refusal ? [toFailure(refusal, "PHP").message] : [];
  });
  const unused = entries.filter(({ id, source }) => sources[id] !== source);
  if (shouldFix) {
    writeFileSync(packagePath(path), writePo(language, sources, texts));
    for (const { source, text } of unused) console.log(`Removed: ${source} (${text})`);
  } else problems.push(...unused.map(({ source }) => `No longer used: ${source}`));
  return problems.map((problem) => `${path}: ${problem}`);
}

const sources = { ...(await readPageStrings()), ...serverStrings() };
const problems = [
  ...findHiddenPhrases(),
  ...staffRefusals()
    .filter((code) => !refusalMessages.has(code))
    .map((code) => `locales/staff-refusals.txt: No longer used: ${code}`),
  ...SHIPPED_LANGUAGES.flatMap((language) => checkCatalogue(language, sources)),
];
if (problems.length > 0) {
  console.error([...problems, 'See "Strings" in CONTRIBUTING.md.'].join("\n"));
  process.exitCode = 1;
} else console.log(`All ${Object.keys(sources).length} strings are translated.`);
