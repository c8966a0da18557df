import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpath, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCodeOf, OperatorError } from "../operator-error.ts";

/**
 * PGlite does not lock its folder, and two processes on one folder lose data.
 * The lock is a listening local socket named after the folder, because the system frees that
 * the moment its process dies. A lock file would go stale after a crash, or be stolen while
 * the database keeps the event loop busy.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const { address, isFile } = lockAddress(await realpath(folder));
  if (isFile && !(await isAnswered(address))) await rm(address, { force: true });

  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    if (errorCodeOf(error) !== "EADDRINUSE") throw error;
    throw new OperatorError(
      `Another Evenhand process is using the data folder ${folder}; stop it first, because the embedded database serves one process at a time.`,
    );
  }
  return () => new Promise((resolve) => server.close(() => resolve()));
}

function lockAddress(folder: string): { address: string; isFile: boolean } {
  const name = `evenhand-${createHash("sha256").update(folder).digest("hex").slice(0, 24)}`;
  if (process.platform === "linux") return { address: `\0${name}`, isFile: false };
  if (process.platform === "win32") return { address: `\\\\.\\pipe\\${name}`, isFile: false };
  return { address: join(tmpdir(), `${name}.lock`), isFile: true };
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
