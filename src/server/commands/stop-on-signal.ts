/** Ends the process after `stop`, on Ctrl+C or SIGTERM. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // npm passes on the Ctrl+C that the terminal has already sent, so it can arrive twice.
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      void stop().then(() => process.exit(0));
    });
  }
}
