import { execFileSync } from "node:child_process";
import { runStatement } from "../../scripts/postgres.ts";

function ps(...parameters: string[]): number[] {
  return String(execFileSync("ps", parameters)).trim().split(/\s+/).map(Number);
}

/** Gives the function that thaws them. */
export function freeze(...processIds: number[]): () => void {
  for (const id of processIds) process.kill(id, "SIGSTOP");
  return () => {
    for (const id of processIds) process.kill(id, "SIGCONT");
  };
}

/** For a PostgreSQL that the test has started for itself. */
export async function freezePostgres(url: string): Promise<() => void> {
  const { rows } = await runStatement(
    url,
    "select pid from pg_stat_activity where backend_type = 'checkpointer'",
  );
  const [parent] = ps("-o", "ppid=", "-p", String(rows[0].pid));
  // The parent first, so that no child is added or reaped meanwhile.
  const thawParent = freeze(parent);
  const thawChildren = freeze(...ps("-o", "pid=", "--ppid", String(parent)));
  return () => {
    thawChildren();
    thawParent();
  };
}
