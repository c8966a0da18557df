import { SECOND } from "#platform/clock";

/** npm's SIGTERM ends only the shell between it and us, which would leave the site running unseen. */
export function stopWithNpm(): void {
  if (process.env.npm_lifecycle_event !== "start") return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, SECOND / 2).unref();
}
