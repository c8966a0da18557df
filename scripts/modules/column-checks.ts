import type { InsertType, SelectType } from "kysely";
import type { Tables } from "#platform/database/sql";

/** The statements that `compare-table-types.ts` writes are made of these. */
export type Holds<Claim extends true> = Claim;
export type None<Names extends never> = Names;

export type TableNames = keyof Tables;
export type ColumnsOf<Table> = Table extends TableNames ? keyof Tables[Table] : never;

/** A claim about a column that has no type holds, since that is reported once by itself. */
type Unless<Missing, Claim> = [Missing] extends [never] ? true : Claim;
type Column<Table, Name> = Table extends TableNames
  ? Tables[Table][Name & keyof Tables[Table]]
  : never;
type Same<One, Other> = [One, Other] extends [Other, One] ? true : false;

export type IsDeclared<Table, Name> = Table extends TableNames
  ? Name extends keyof Tables[Table]
    ? true
    : false
  : true;

export type ReadsAs<Table, Name, Base> = Unless<
  Column<Table, Name>,
  [NonNullable<SelectType<Column<Table, Name>>>] extends [Base] ? true : false
>;

export type IsNullable<Table, Name, Expected> = Unless<
  Column<Table, Name>,
  unknown extends SelectType<Column<Table, Name>>
    ? true
    : Same<null extends SelectType<Column<Table, Name>> ? true : false, Expected>
>;

export type MayBeLeftOut<Table, Name, Expected> = Unless<
  Column<Table, Name>,
  Same<IsOptional<InsertType<Column<Table, Name>>>, Expected>
>;

type IsOptional<Inserted> = [Inserted] extends [never]
  ? true
  : [Extract<Inserted, null | undefined>] extends [never]
    ? false
    : true;
