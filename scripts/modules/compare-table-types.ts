import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { packagePath } from "#platform/package-files";

interface Column {
  table: string;
  name: string;
  type: string;
  isNullable: boolean;
  hasDefault: boolean;
}

/** A type that compiles only if the claim holds, and what to say if it does not. */
type Claim = [type: string, problem: string];

/** What the driver gives for each type, with the parsers of `platform/database/engine.ts`. */
const BASE_TYPES: Record<string, string> = {
  bool: "boolean",
  bytea: "Uint8Array",
  date: "string",
  float8: "number",
  int2: "number",
  int4: "number",
  int8: "bigint",
  json: "unknown",
  jsonb: "unknown",
  numeric: "string",
  text: "string",
  timestamptz: "Date",
  _int2: "readonly number[]",
  _int4: "readonly number[]",
  _int8: "readonly string[]",
  _text: "readonly string[]",
  _timestamptz: "readonly Date[]",
};

/**
 * Says where the declared `Tables` differ from a migrated database. The compiler does the
 * comparing, in `folder`, so that aliases, unions and brands mean what they mean to the code.
 */
export async function compareTableTypes(databaseUrl: string, folder: string): Promise<string[]> {
  const claims = claimsAbout(await readColumns(databaseUrl));
  const checks = JSON.stringify(packagePath("scripts/modules/column-checks.ts"));
  const lines = claims.map(([type], place) => `type Claim${place} = ${type};`);
  writeFileSync(
    join(folder, "claims.ts"),
    [`import type * as is from ${checks};`, ...lines].join("\n"),
  );

  return compile(folder).map((error) => {
    const line = Number(/claims\.ts\((\d+),/.exec(error)?.[1]);
    const names = [...error.matchAll(/"(\w+)"/g)].map(([, name]) => name);
    return claims[line - 2]?.[1].replace("{names}", names.join(", ")) ?? error;
  });
}

async function readColumns(connectionString: string): Promise<Column[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  const { rows } = await client
    .query<Column>(`
      select table_name as table, column_name as name, udt_name as type,
        is_nullable = 'YES' as "isNullable",
        column_default is not null or is_identity = 'YES' or is_generated = 'ALWAYS' as "hasDefault"
      from information_schema.columns where table_schema = current_schema()
      order by table_name, ordinal_position`)
    .finally(() => client.end());
  return rows;
}

function claimsAbout(columns: Column[]): Claim[] {
  const tables = [...new Set(columns.map(({ table }) => table))];
  const ofTable = (table: string): Claim[] => {
    const own = columns.filter((column) => column.table === table);
    const names = own.map(({ name }) => keyOf(name)).join(" | ");
    return [
      [
        `is.None<Exclude<${keyOf(table)}, is.TableNames>>`,
        `${table} has no type, and so no owner.`,
      ],
      [
        `is.None<Exclude<is.ColumnsOf<${keyOf(table)}>, ${names}>>`,
        `${table} has no column for {names}.`,
      ],
      ...own.flatMap(claimsAboutColumn),
    ];
  };
  return [
    [
      `is.None<Exclude<is.TableNames, ${tables.map(keyOf).join(" | ")}>>`,
      "No migration makes {names}.",
    ],
    ...tables.flatMap(ofTable),
  ];
}

function claimsAboutColumn({ table, name, type, isNullable, hasDefault }: Column): Claim[] {
  const base = BASE_TYPES[type];
  if (!base) throw new Error(`Add ${type}, the type of ${table}.${name}, to BASE_TYPES.`);
  const claim = (check: string, problem: string, ...expected: unknown[]): Claim => [
    `is.Holds<is.${check}<${[keyOf(table), keyOf(name), ...expected].join()}>>`,
    `${table}.${name} ${problem}.`,
  ];
  const nullability = isNullable
    ? "may be null, unlike its type"
    : "is never null, unlike its type";
  const generation = hasDefault
    ? "has a default, but is not Generated"
    : "has no default, but may be left out";
  return [
    claim("IsDeclared", "has no type"),
    claim("ReadsAs", `is ${type}, which reads as ${base}`, base),
    claim("IsNullable", nullability, isNullable),
    // Kysely lets an insert leave out any column that may be null.
    ...(isNullable ? [] : [claim("MayBeLeftOut", generation, hasDefault)]),
  ];
}

/** The name in the types, as a literal. */
function keyOf(name: string): string {
  return JSON.stringify(name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
}

function compile(folder: string): string[] {
  const project = {
    extends: packagePath("tsconfig.json"),
    compilerOptions: {
      types: ["node"],
      typeRoots: [packagePath("node_modules/@types")],
      noErrorTruncation: true,
    },
    include: ["claims.ts", packagePath("src/server")],
    exclude: [packagePath("src/**/*.test.ts")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const tsc = packagePath("node_modules/.bin/tsc");
  const { status, stdout, stderr, error } = spawnSync(tsc, ["--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  const errors = error ? [] : stdout.split("\n").filter((line) => line.includes("error TS"));
  if (status !== 0 && errors.length === 0) throw error ?? new Error(`tsc failed: ${stderr}`);
  return errors;
}
