import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from "kysely";
import type { Sql, Tables } from "./sql.ts";

const camelCase = new CamelCasePlugin({ maintainNestedObjectKeys: true });

export function createKysely(pool: PostgresPool): Sql {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [camelCase] });
}
