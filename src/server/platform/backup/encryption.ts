import { randomBytes } from "node:crypto";
import { type Keyring, openBox, sealBox, unknownKey } from "../keyring.ts";

// The mark, then frames that each follow their length: a key for this file alone, sealed by the
// keyring, and the content in boxes under that key. The content's own checksum holds their order.
const MARK = Buffer.from("Evenhand encrypted backup 1\n");
const LENGTH_BYTES = 4;
const LONGEST_FRAME = 1024 * 1024;

export async function* encrypt(
  keyring: Keyring,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  const key = randomBytes(32);
  yield Buffer.concat([MARK, frameOf(Buffer.from(keyring.seal(key)))]);
  for await (const chunk of chunks) yield frameOf(sealBox(key, chunk));
}

function frameOf(content: Buffer): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(content.length);
  return Buffer.concat([length, content]);
}

/** A file without the mark passes as it is. */
export async function* decrypt(
  keyring: Keyring,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  const reader = createReader(chunks);
  const start = await reader.take(MARK.length);
  if (!start.equals(MARK)) {
    for (let chunk = start; chunk.length > 0; chunk = await reader.take(LONGEST_FRAME)) yield chunk;
    return;
  }

  let key: Buffer | undefined;
  for await (const frame of framesOf(reader)) {
    if (key) yield openBox(key, frame);
    else key = openFileKey(keyring, frame.toString());
  }
}

function openFileKey(keyring: Keyring, sealed: string): Buffer {
  const [id] = /^[\da-f]{8}(?=\.)/.exec(sealed) ?? [];
  if (!id) throw new Error("The file's key has no id");
  if (!keyring.ids.includes(id)) throw unknownKey(id, "backup");
  return keyring.open(sealed);
}

async function* framesOf(reader: Reader): AsyncGenerator<Buffer> {
  while (true) {
    const prefix = await reader.take(LENGTH_BYTES);
    if (prefix.length === 0) return;
    const length = prefix.readUInt32BE();
    if (length > LONGEST_FRAME) throw new Error("A frame is too long");
    yield await reader.take(length);
  }
}

interface Reader {
  /** Gives fewer bytes only at the end. */
  take(count: number): Promise<Buffer>;
}

function createReader(chunks: AsyncIterable<Buffer>): Reader {
  const source = chunks[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  return {
    async take(count) {
      while (held.length < count) {
        const next = await source.next();
        if (next.done) break;
        held = Buffer.concat([held, next.value]);
      }
      const taken = held.subarray(0, count);
      held = held.subarray(count);
      return taken;
    },
  };
}
