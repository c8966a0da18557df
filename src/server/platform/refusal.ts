import type { Placeholders } from "#maths/phrases";

/** An expected "no". It is returned as a value; only bugs and outages are thrown. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly status: number,
    readonly template: string,
    /** Fills the template and reaches the caller. A bigint is money. */
    readonly data: RefusalData,
    readonly field?: string,
  ) {}

  /** The same refusal, blamed on a field of the request. */
  at(field: string): Refusal {
    return new Refusal(this.code, this.status, this.template, this.data, field);
  }

  /** The same refusal, with more facts for the caller. */
  with(data: RefusalData): Refusal {
    return new Refusal(
      this.code,
      this.status,
      this.template,
      { ...this.data, ...data },
      this.field,
    );
  }
}

type RefusalData = Record<string, string | number | boolean | bigint>;

interface RefusalDefinition {
  status: number;
  /** English, with {placeholders}. It is also an entry in the string table. */
  message: string;
  field?: string;
}

type DataFor<Message> = [Placeholders<Message>] extends [never]
  ? []
  : [data: Record<Placeholders<Message>, RefusalData[string]>];

/** The message of every refusal that is defined, by its code. */
export const refusalMessages = new Map<string, string>();

export function defineRefusals<const Catalogue extends Record<string, RefusalDefinition>>(
  catalogue: Catalogue,
) {
  for (const [code, { message }] of Object.entries(catalogue)) {
    if (refusalMessages.has(code)) throw new Error(`The refusal ${code} is defined twice`);
    refusalMessages.set(code, message);
  }
  return <Code extends keyof Catalogue & string>(
    code: Code,
    ...[data]: DataFor<Catalogue[Code]["message"]>
  ): Refusal => {
    const { status, message, field } = catalogue[code] as RefusalDefinition;
    return new Refusal(code, status, message, data ?? {}, field);
  };
}

export function isRefusal(value: unknown): value is Refusal {
  return value instanceof Refusal;
}
