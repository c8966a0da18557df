import { type Module, parseSync, type Span } from "@swc/core";

export interface Source {
  /** From `src/server`, with forward slashes. */
  path: string;
  text: string;
}

export interface SyntaxNode {
  type: string;
  span: Span;
}

export interface Visit {
  node: SyntaxNode;
  /** Innermost first. */
  ancestors: SyntaxNode[];
}

export interface ParsedSource extends Source {
  visits: Visit[];
  /** As `path:line`. */
  placeOf(node: SyntaxNode): string;
}

export function parseSource(source: Source): ParsedSource {
  // swc counts bytes, from an offset that grows with each file. The leading statement marks it.
  const marked = Buffer.from(`;${source.text}`.replace(/^;#!/, ";//"));
  const tree: Module = parseSync(marked.toString(), { syntax: "typescript" });
  const placeOf = ({ span }: SyntaxNode): string => {
    const before = marked.subarray(0, span.start - tree.span.start).toString();
    return `src/server/${source.path}:${before.split("\n").length}`;
  };
  return { ...source, visits: [...walk(tree, [])], placeOf };
}

function* walk(value: unknown, ancestors: SyntaxNode[]): Generator<Visit> {
  if (typeof value !== "object" || value === null) return;
  const node = "type" in value && "span" in value ? (value as SyntaxNode) : undefined;
  if (node) yield { node, ancestors };
  const above = node ? [node, ...ancestors] : ancestors;
  for (const child of Object.values(value)) yield* walk(child, above);
}

/** Narrows a node to one of swc's types. */
export function is<Node extends { type: string }>(
  node: { type: string } | undefined | null,
  type: Node["type"],
): node is Node {
  return node?.type === type;
}

/** `jobs.schedule` for `platform.jobs.schedule`: the last name of an expression, and the one before. */
export function nameOf(node: { type: string }): string {
  const { value = "", object, property } = node as Partial<Named>;
  if (!object || !property) return node.type === "Identifier" ? value : "";
  return `${nameOf(object).split(".").at(-1)}.${nameOf(property)}`;
}

interface Named {
  value: string;
  object: SyntaxNode;
  property: SyntaxNode;
}
