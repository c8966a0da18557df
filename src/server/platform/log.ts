import { type DestinationStream, destination, type Logger, pino } from "pino";
import { errorCodeOf } from "./operator-error.ts";

export type Log = Logger;

const SECRET_FIELDS = [
  "password",
  "confirmPassword",
  "oldPassword",
  "newPassword",
  "paymentPassword",
  "token",
  "ticket",
  "authorization",
  "cookie",
  "encryption",
  "serverSeed",
  "secretKeys",
  "databaseUrl",
  "verificationCode",
];

/** JSON lines on standard error, so that standard output stays for what a person reads. */
export function createLog(level: string, output: DestinationStream = destination(2)): Log {
  const paths = SECRET_FIELDS.flatMap((field) => [field, `*.${field}`, `*.*.${field}`]);
  return pino(
    {
      level,
      redact: { paths, censor: "[removed]" },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    output,
  );
}

// A database error's other properties quote the row that failed, which may hold anything.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: errorCodeOf(error), message: error.message, stack: error.stack };
}
