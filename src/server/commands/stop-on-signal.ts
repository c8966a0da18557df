import { SECOND } from "#platform/clock";

export const LONGEST_STOP = 20 * SECOND;

/** Ends the process after `stop`, on Ctrl+C or SIGTERM. Whatever is cut short by the limit rolls back. */
export function stopOnSignal(stop: () => Promise<void>, limit = LONGEST_STOP): void {
  let isStopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // npm passes on the Ctrl+C that the terminal has already sent, so it can arrive twice.
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      setTimeout(() => process.exit(1), limit);
      void stop().then(() => process.exit(0));
    });
  }
}
