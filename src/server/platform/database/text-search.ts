import { type RawBuilder, sql } from "kysely";

/**
 * A LIKE pattern for a column that holds `fold_text(…)`: it ignores case and accents, and takes
 * % and _ literally. They are escaped after folding, which can produce them.
 */
export function containing(text: string): RawBuilder<string> {
  return sql`'%' || regexp_replace(fold_text(${text}), '[%_\\\\]', '\\\\\\&', 'g') || '%'`;
}
