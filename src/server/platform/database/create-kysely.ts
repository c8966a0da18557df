import {
  CamelCasePlugin,
  Kysely,
  type OperationNode,
  type PluginTransformQueryArgs,
  type PluginTransformResultArgs,
  PostgresDialect,
  type PostgresPool,
  type QueryResult,
  RawNode,
  type RootOperationNode,
  type UnknownRow,
} from "kysely";
import type pg from "pg";
import { encodeArray } from "./encode-array.ts";
import type { Sql, Tables } from "./sql.ts";

export interface Answer {
  command: string;
  rowCount: number | null;
  rows: UnknownRow[];
}

/** A connection whose rows have the names that the code uses. */
export interface Link {
  query(text: string, values: unknown[]): Promise<Answer>;
  release(isBroken?: boolean): void;
}

/** The library's plugin, without the copying that a batch of bets would pay for again and again. */
class ColumnNames extends CamelCasePlugin {
  override transformQuery(query: PluginTransformQueryArgs): RootOperationNode {
    return namesNothing(query.node) ? query.node : super.transformQuery(query);
  }

  override async transformResult({
    result,
  }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    return result;
  }

  inCode(column: string): string {
    return this.camelCase(column);
  }
}

const columnNames = new ColumnNames();

function namesNothing(node: OperationNode): boolean {
  return node.kind === "ValueNode" || (RawNode.is(node) && node.parameters.every(namesNothing));
}

export function namesOf(fields: pg.FieldDef[]): string[] {
  return fields.map(({ name }) => columnNames.inCode(name));
}

export function kyselyOver(connect: () => Promise<Link>): Sql {
  const pool = { connect, end: async () => undefined } as unknown as PostgresPool;
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [columnNames] });
}

export function createKysely(pool: pg.Pool): Sql {
  return kyselyOver(async () => {
    const client = await pool.connect();
    return {
      query: (text, values) => ask(client, text, values),
      release: (isBroken) => client.release(isBroken),
    };
  });
}

async function ask(client: pg.PoolClient, text: string, given: unknown[]): Promise<Answer> {
  const values = given.map(encodeArray);
  const answer = await client.query({ text, values, rowMode: "array" });
  // Several statements in one text are answered with a list, and give no rows.
  const { command, rowCount, fields = [], rows = [] } = answer;
  const names = namesOf(fields);
  return { command, rowCount, rows: rows.map((cells) => toRow(names, cells)) };
}

export function toRow(names: string[], cells: unknown[]): UnknownRow {
  const row: UnknownRow = {};
  for (let place = 0; place < names.length; place += 1) row[names[place] as string] = cells[place];
  return row;
}
