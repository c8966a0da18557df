import {
  CamelCasePlugin,
  Kysely,
  type PluginTransformQueryArgs,
  PostgresDialect,
  type PostgresPool,
  RawNode,
  type RootOperationNode,
  type UnknownRow,
} from "kysely";
import type { Sql, Tables } from "./sql.ts";

/** The library's plugin, without the copying that a batch of bets would pay for again and again. */
class ColumnNames extends CamelCasePlugin {
  override transformQuery(query: PluginTransformQueryArgs): RootOperationNode {
    const { node } = query;
    const namesNothing =
      RawNode.is(node) && node.parameters.every(({ kind }) => kind === "ValueNode");
    return namesNothing ? node : super.transformQuery(query);
  }

  /** Keys inside a JSON value stay as they are. */
  protected override mapRow(row: UnknownRow): UnknownRow {
    const renamed: UnknownRow = {};
    for (const name in row) renamed[this.camelCase(name)] = row[name];
    return renamed;
  }
}

const columnNames = new ColumnNames();

export function createKysely(pool: PostgresPool): Sql {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [columnNames] });
}
