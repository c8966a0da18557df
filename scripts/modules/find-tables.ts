import type * as swc from "@swc/core";
import { findTableNames } from "./scan-sql.ts";
import { is, nameOf, type ParsedSource, type SyntaxNode, type Visit } from "./syntax.ts";

export interface TableUse {
  /** As it is in SQL. It may name something else, such as a `with` query. */
  table: string;
  isWrite: boolean;
  place: string;
}

type Use = Omit<TableUse, "place">;

/** Stands for a table whose name is worked out in a way that the source does not show. */
export const UNKNOWN_TABLE = "$unknown";

const WRITES = /\.(insertInto|updateTable|deleteFrom|mergeInto|replaceInto)$/;
const READS = /\.(selectFrom|(inner|left|right|full|cross)Join(Lateral)?|using)$/;
const TAKES_SQL_TEXT = /^(sql\.raw|CompiledQuery\.raw|runSql|\w*\.query)$/;

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** The tables whose types a file adds to `Tables`. */
export function findDeclaredTables({ visits }: ParsedSource): string[] {
  return visits
    .map(({ node }) => node)
    .filter((node) => is<swc.TsInterfaceDeclaration>(node, "TsInterfaceDeclaration"))
    .filter(({ id }) => id.value === "Tables")
    .flatMap(({ body }) => body.body)
    .filter((member) => is<swc.TsPropertySignature>(member, "TsPropertySignature"))
    .map(({ key }) => snakeCase(nameOf(key)));
}

export function findTableUses(source: ParsedSource): TableUse[] {
  return source.visits.flatMap((visit) =>
    usesAt(visit, source).map((use) => ({ ...use, place: source.placeOf(visit.node) })),
  );
}

function usesAt(visit: Visit, source: ParsedSource): Use[] {
  const { node } = visit;
  const namesIn = (value: swc.Expression): string[] => tablesNamedBy(value, visit, source);
  if (is<swc.TaggedTemplateExpression>(node, "TaggedTemplateExpression")) {
    return nameOf(node.tag) === "sql" ? usesInSql(node.template, namesIn) : [];
  }
  if (!is<swc.CallExpression>(node, "CallExpression")) return [];

  const callee = nameOf(node.callee);
  const given = node.arguments.map(({ expression }) => expression);
  if (TAKES_SQL_TEXT.test(callee)) return given.flatMap((text) => usesInSql(text, namesIn));
  const isWrite = WRITES.test(callee);
  // `Array.from` and its like share a name with the `from` of an update.
  const isFrom = /^([a-z]\w*)?\.from$/.test(callee);
  const isRead = READS.test(callee) || isFrom || callee === "sql.table";
  if (!given[0] || !(isWrite || isRead)) return [];
  return namesIn(given[0]).map((table) => ({ table, isWrite }));
}

/** In a template, a `sql.table(…)` stands for each table that it may name. */
function usesInSql(text: swc.Expression, namesIn: (value: swc.Expression) => string[]): Use[] {
  const { parts, values } = partsOf(text);
  const marked = parts.map((part, place) => (values[place] ? `${part} $${place} ` : part)).join("");
  return findTableNames(marked).flatMap(({ name, isWrite }) => {
    const value = /^\$\d+$/.test(name) ? values[Number(name.slice(1))] : undefined;
    if (!value) return [{ table: name, isWrite }];
    const call = is<swc.CallExpression>(value, "CallExpression") ? value : undefined;
    const named =
      call && /^sql\.(table|id|ref|raw)$/.test(nameOf(call.callee)) && call.arguments[0];
    if (named) return namesIn(named.expression).map((table) => ({ table, isWrite }));
    // Any other value after `from` is a query, which is scanned where it is written.
    return isWrite ? [{ table: UNKNOWN_TABLE, isWrite }] : [];
  });
}

function partsOf(text: swc.Expression): { parts: string[]; values: swc.Expression[] } {
  if (is<swc.StringLiteral>(text, "StringLiteral")) return { parts: [text.value], values: [] };
  if (!is<swc.TemplateLiteral>(text, "TemplateLiteral")) return { parts: [], values: [] };
  return { parts: text.quasis.map(({ raw }) => raw), values: text.expressions };
}

function tablesNamedBy(value: swc.Expression, visit: Visit, source: ParsedSource): string[] {
  if (is<swc.StringLiteral>(value, "StringLiteral")) return [tableOf(value)];
  if (is<swc.ArrayExpression>(value, "ArrayExpression")) {
    return value.elements.flatMap((one) =>
      one ? tablesNamedBy(one.expression, visit, source) : [],
    );
  }
  if (isSubquery(value)) return [];
  if (!is<swc.Identifier>(value, "Identifier")) return [UNKNOWN_TABLE];
  const binding = findBinding(value.value, visit, source);
  const declarator = binding?.ancestors[0];
  const type = (binding?.node as swc.BindingIdentifier | undefined)?.typeAnnotation;
  if (type) return tablesOfType(type.typeAnnotation, source);
  if (binding && is<swc.VariableDeclarator>(declarator, "VariableDeclarator") && declarator.init) {
    return tablesNamedBy(declarator.init, binding, source);
  }
  return [UNKNOWN_TABLE];
}

/** Of `"members as uplines"`, the table. */
function tableOf({ value }: swc.StringLiteral): string {
  return snakeCase(value.replace(/^public\.| .*/g, ""));
}

function isSubquery(value: swc.Expression): boolean {
  if (value.type === "ArrowFunctionExpression") return true;
  return value.type === "CallExpression" && nameOf(value.callee).endsWith(".as");
}

/** The parameter or variable of that name in the innermost scope around a use. */
function findBinding(name: string, use: Visit, { visits }: ParsedSource): Visit | undefined {
  const bindings = visits.filter(({ node }) => "typeAnnotation" in node && nameOf(node) === name);
  const scopeOf = ({ ancestors }: Visit): SyntaxNode | undefined =>
    ancestors.find(({ type }) => /Function|Method|^BlockStatement$|^Module$/.test(type));
  return use.ancestors.flatMap((scope) => bindings.filter((one) => scopeOf(one) === scope))[0];
}

function tablesOfType(type: swc.TsType, source: ParsedSource): string[] {
  if (type.type === "TsUnionType") return type.types.flatMap((one) => tablesOfType(one, source));
  if (type.type === "TsLiteralType" && type.literal.type === "StringLiteral") {
    return [tableOf(type.literal)];
  }
  const alias = source.visits
    .map(({ node }) => node)
    .filter((node) => is<swc.TsTypeAliasDeclaration>(node, "TsTypeAliasDeclaration"))
    .find(({ id }) => type.type === "TsTypeReference" && id.value === nameOf(type.typeName));
  return alias ? tablesOfType(alias.typeAnnotation, source) : [UNKNOWN_TABLE];
}
