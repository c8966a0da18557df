import { findDeclaredTables, findTableUses, type TableUse, UNKNOWN_TABLE } from "./find-tables.ts";
import type { ParsedSource } from "./syntax.ts";

export interface Layout {
  tiers: string[][];
  offers: Record<string, string[]>;
}

interface Rules extends Layout {
  owners: Map<string, string>;
}

/** A module, or for other code its top folder, such as `platform` or `adapters`. */
function partOf({ path }: ParsedSource): string {
  return /^modules\/([^/]+\/[^/]+)\//.exec(path)?.[1] ?? path.replace(/\/.*/, "");
}

/** Says where code reads a table that it was not offered, or writes one that it does not own. */
export function checkTableUses(sources: ParsedSource[], layout: Layout): string[] {
  const declared = sources.flatMap((source) =>
    findDeclaredTables(source).map((table) => [table, partOf(source)] as const),
  );
  const rules = { ...layout, owners: new Map(declared) };
  const shared = declared
    .filter(([table, part]) => rules.owners.get(table) !== part)
    .map(([table, part]) => `${part} and ${rules.owners.get(table)} both declare ${table}.`);
  const misuses = sources.flatMap((source) =>
    findTableUses(source).flatMap((use) => {
      const problem = judge(partOf(source), use, rules);
      return problem ? [`${use.place}: ${partOf(source)} ${problem}.`] : [];
    }),
  );
  return [...new Set([...shared, ...falseOffers(rules), ...misuses])];
}

function falseOffers({ offers, owners }: Rules): string[] {
  return Object.entries(offers).flatMap(([part, tables]) =>
    tables
      .filter((table) => owners.get(table) !== part)
      .map((table) => `scripts/offers.js: ${part} offers ${table}, which it does not own.`),
  );
}

function judge(part: string, { table, isWrite }: TableUse, rules: Rules): string | undefined {
  if (!isWrite && readsAnyTable(part, rules)) return undefined;
  // Backups and key rotation walk every table, knowing none.
  if (part === "platform" && table === UNKNOWN_TABLE) return undefined;
  // The stamp lets the currency change until the first transfer, and is checked before any module runs.
  if (part === "platform" && table === "transfers" && !isWrite) return undefined;
  if (table === UNKNOWN_TABLE) return "hides a table's name; type it as a union of names";

  const owner = rules.owners.get(table);
  if (owner === undefined || owner === part) return undefined;
  if (isWrite) return `writes ${table}, which only ${owner} may write`;
  if (tierOf(owner, rules) >= tierOf(part, rules)) {
    return `reads ${table} of ${owner}, which is not below it`;
  }
  if (rules.offers[owner]?.includes(table)) return undefined;
  return `reads ${table}, which ${owner} does not offer in scripts/offers.js`;
}

/** The desks do, and so does what stands on the whole site, such as the demo and the commands. */
function readsAnyTable(part: string, rules: Rules): boolean {
  const isAboveModules = tierOf(part, rules) === rules.tiers.length;
  return (
    part.startsWith("desks/") || (isAboveModules && !part.includes("/") && part !== "adapters")
  );
}

function tierOf(part: string, { tiers }: Rules): number {
  if (part === "platform") return -1;
  const tier = tiers.findIndex((modules) => modules.includes(part));
  return tier === -1 ? tiers.length : tier;
}
