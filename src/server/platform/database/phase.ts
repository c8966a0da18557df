import type { UnknownRow } from "kysely";
import type pg from "pg";
import utils from "pg/lib/utils.js";
import { type Answer, namesOf, toRow } from "./create-kysely.ts";
import { encodeArray } from "./encode-array.ts";
import { columnTypes } from "./engine.ts";

/** A statement as one connection knows it. */
export interface Statement {
  name: string;
  text: string;
  /** It has run on this connection, so PostgreSQL keeps its plan and we keep its columns. */
  isPrepared: boolean;
  columns: string[];
  parsers: ((text: string) => unknown)[];
}

export interface Step {
  statement: Statement;
  values: (Buffer | string | null)[];
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Statements that leave in one write, run in order, and are answered in one. The driver's own
 * queries end with a Sync each, after which PostgreSQL writes to the socket. A failure skips the
 * statements after it, and they fail with it. The driver calls the `handle` methods.
 */
export class Phase implements pg.Submittable {
  readonly #unanswered: Step[];
  #rows: UnknownRow[] = [];

  constructor(
    steps: Step[],
    readonly onEnd: () => void,
  ) {
    this.#unanswered = steps;
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { statement, values } of this.#unanswered) {
      const { name, text, isPrepared } = statement;
      if (!isPrepared) {
        // An earlier try may have been parsed before it failed.
        connection.close({ type: "S", name }, true);
        connection.parse({ name, text, types: [] }, true);
      }
      connection.bind({ statement: name, values }, true);
      if (!isPrepared) connection.describe({ type: "P" }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const { statement } = this.#current();
    statement.columns = namesOf(fields);
    statement.parsers = fields.map(({ dataTypeID }) => parserOf(dataTypeID));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { columns, parsers } = this.#current().statement;
    const cells = fields.map((text, place) => (text === null ? null : parsers[place]?.(text)));
    this.#rows.push(toRow(columns, cells));
  }

  /** The tag is a command and, last, a count of rows: "INSERT 0 3". */
  handleCommandComplete({ text: tag }: { text: string }): void {
    const { statement, resolve } = this.#current();
    const [command = "", ...numbers] = tag.split(" ");
    statement.isPrepared = statement.name !== "";
    resolve({ command, rowCount: Number(numbers.at(-1) ?? 0), rows: this.#rows });
    this.#rows = [];
    this.#unanswered.shift();
  }

  handleError(error: unknown): void {
    for (const { reject } of this.#unanswered.splice(0)) reject(error);
    this.onEnd();
  }

  handleReadyForQuery(): void {
    this.onEnd();
  }

  #current(): Step {
    const [step] = this.#unanswered;
    if (!step) throw new Error("PostgreSQL answered a statement that was not sent");
    return step;
  }
}

export function toParameter(value: unknown): Buffer | string | null {
  return utils.prepareValue(encodeArray(value));
}

function parserOf(typeId: number): (text: string) => unknown {
  return columnTypes.getTypeParser(typeId, "text") as unknown as (text: string) => unknown;
}
