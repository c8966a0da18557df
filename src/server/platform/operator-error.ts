/** A problem that the operator can fix. The command line prints its one sentence, with no stack. */
export class OperatorError extends Error {}

export function errorCodeOf(error: unknown): string | undefined {
  const hasCode = error instanceof Error && "code" in error;
  return hasCode ? String(error.code) : undefined;
}

const INSUFFICIENT_PRIVILEGE = "42501";

export function explainDatabaseError(error: unknown): unknown {
  if (!(error instanceof Error) || errorCodeOf(error) !== INSUFFICIENT_PRIVILEGE) return error;
  return new OperatorError(
    `PostgreSQL refused the user in DATABASE_URL (${error.message}); that user must own the database and its tables.`,
  );
}

export function explainTlsError(error: unknown): OperatorError | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = errorCodeOf(error) ?? "";
  if ("path" in error && "syscall" in error && error.syscall === "open") {
    return new OperatorError(`Cannot read ${error.path} (${code}), which DATABASE_URL names.`);
  }
  if (/SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) {
    return new OperatorError(
      `PostgreSQL's certificate comes from an authority that this host does not know (${error.message}); name its file by adding &sslrootcert=/path/to/ca.pem to DATABASE_URL.`,
    );
  }
  if (!/CERT_/.test(code)) return undefined;
  return new OperatorError(
    `PostgreSQL's certificate was refused (${error.message}); it must be in date, and name the host in DATABASE_URL.`,
  );
}

export function explainListenError(error: unknown, host: string, port: number): unknown {
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use; stop the program that holds it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}; choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `This machine does not have the address ${host}; choose another with --host.`,
    ENOTFOUND: `The name ${host} is not known; give an IP address with --host.`,
    EAI_AGAIN: `The name ${host} is not known; give an IP address with --host.`,
  };
  const explanation = explanations[errorCodeOf(error) ?? ""];
  return explanation ? new OperatorError(explanation) : error;
}
