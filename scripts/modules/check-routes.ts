import type * as swc from "@swc/core";
import { is, nameOf, type ParsedSource, type SyntaxNode } from "./syntax.ts";

const ROUTES_FILE = /[/-]routes\.ts$/;

const MISPLACED: [callee: RegExp, problem: string][] = [
  [
    /^sql$|\.(selectFrom|insertInto|updateTable|deleteFrom|where|execute\w*)$/,
    "builds a query, which belongs in a file of its own",
  ],
  [/^inTransaction$|\.transaction$/, "opens a transaction, which belongs in a file of its own"],
  [/^(jobs|background)\./, "starts a job, which belongs in mount.ts"],
  [/^(outbox|signals)\.|^follow[A-Z]/, "follows events, which belongs in mount.ts"],
  [/^router\.(guard|gate)$/, "guards other routes, which belongs in mount.ts"],
];

/** Says where a module's routes file does more than hand each call to a function. */
export function checkRoutes(sources: ParsedSource[]): string[] {
  const problems = sources
    .filter(({ path }) => path.startsWith("modules/") && ROUTES_FILE.test(path))
    .flatMap(({ visits, placeOf }) =>
      visits.flatMap(({ node }) => {
        const problem = problemAt(node);
        return problem ? [`${placeOf(node)}: a routes file ${problem}.`] : [];
      }),
    );
  return [...new Set(problems)];
}

function problemAt(node: SyntaxNode): string | undefined {
  if (is<swc.ImportDeclaration>(node, "ImportDeclaration")) {
    return ROUTES_FILE.test(node.source.value) ? "mounts another, which mount.ts does" : undefined;
  }
  if (/^(For|While|DoWhile|Try)\w*Statement$/.test(node.type)) {
    return "loops or catches, which belongs in a file of its own";
  }
  const { callee, tag } = node as Partial<Record<"callee" | "tag", SyntaxNode>>;
  const called = callee ?? tag;
  return called && MISPLACED.find(([pattern]) => pattern.test(nameOf(called)))?.[1];
}
