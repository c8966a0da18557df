import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import splitLines from "split2";
import { z } from "zod";
import type { Keyring } from "../keyring.ts";
import { errorCodeOf, OperatorError } from "../operator-error.ts";
import { decrypt, encrypt } from "./encryption.ts";

// A backup is gzipped lines of JSON: a header, parts, and the SHA-256 of all the lines before it.
export const BACKUP_FORMAT = 1;

const formatLine = z.object({ evenhandBackup: z.int() });
const headerLine = formatLine.extend({
  release: z.string(),
  madeAt: z.iso.datetime(),
  mode: z.enum(["demo", "live"]),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
});
const partLine = z.union([
  // Each row is PostgreSQL's own text for it, so that no value passes through a JavaScript type.
  z.object({ table: z.string(), rows: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
]);

export type BackupHeader = z.output<typeof headerLine>;
export type BackupPart = z.output<typeof partLine>;

/** Written aside and then renamed, so that a file under the chosen name is always whole. */
export async function writeBackupFile(
  path: string,
  content: AsyncIterable<BackupHeader | BackupPart>,
  keyring: Keyring | undefined,
): Promise<void> {
  const unfinished = `${path}.unfinished`;
  try {
    const file = createWriteStream(unfinished, { mode: 0o600, flush: true });
    const protect = (chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> =>
      keyring ? encrypt(keyring, chunks) : chunks;
    await pipeline(withChecksum(content), createGzip(), protect, file);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    if (!isFileError(error)) throw error;
    throw new OperatorError(
      `Cannot write ${path} (${errorCodeOf(error)}); check that its folder exists, is yours and has room.`,
    );
  }
}

async function* withChecksum(content: AsyncIterable<object>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const item of content) {
    const line = JSON.stringify(item);
    hash.update(line);
    yield `${line}\n`;
  }
  yield `${checksumLine(hash.digest("hex"))}\n`;
}

function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

/** Hands over each part in turn. Throws, at the latest after the last, if the file is damaged. */
export async function readBackupFile(
  path: string,
  keyring: Keyring,
  takePart: (part: BackupPart) => Promise<void> | void = () => undefined,
): Promise<BackupHeader> {
  const hash = createHash("sha256");
  let header: BackupHeader | undefined;
  let isWhole = false;
  for await (const line of linesOf(path, keyring)) {
    if (isWhole) throw damaged(path, "something follows its end");
    isWhole = line.startsWith('{"sha256"');
    if (isWhole) {
      if (line !== checksumLine(hash.digest("hex"))) throw damaged(path, "its checksum is wrong");
      continue;
    }
    hash.update(line);
    if (header) await takePart(parseLine(path, line, partLine));
    else header = parseHeader(path, line);
  }
  if (!header || !isWhole) throw damaged(path, "it stops before its end");
  return header;
}

async function* linesOf(path: string, keyring: Keyring): AsyncGenerator<string> {
  // Node.js's own reader of lines would run a thousand parts ahead of the database.
  const text = splitLines();
  // A failure at any stage also fails `text`, and is reported from there.
  pipeline(
    createReadStream(path),
    (chunks) => decrypt(keyring, chunks),
    createGunzip(),
    text,
  ).catch(() => undefined);
  try {
    yield* text;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (!isFileError(error)) throw damaged(path, "it cannot be unpacked");
    throw new OperatorError(`Cannot read ${path} (${errorCodeOf(error)}); check the file's name.`);
  } finally {
    text.destroy();
  }
}

function parseHeader(path: string, line: string): BackupHeader {
  if (parseLine(path, line, formatLine).evenhandBackup > BACKUP_FORMAT) {
    throw new OperatorError(
      "This backup comes from a newer release of Evenhand; upgrade Evenhand to open it.",
    );
  }
  return parseLine(path, line, headerLine);
}

function parseLine<Line>(path: string, line: string, schema: z.ZodType<Line>): Line {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw damaged(path, "a line cannot be read");
  }
}

function isFileError(error: unknown): boolean {
  return (
    error instanceof Error && "syscall" in error && !/^(ECONN|EPIPE)/.test(`${errorCodeOf(error)}`)
  );
}

function damaged(path: string, sign: string): OperatorError {
  return new OperatorError(
    `${path} is damaged or is not an Evenhand backup (${sign}); nothing was changed.`,
  );
}
