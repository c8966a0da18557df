import { execFileSync } from "node:child_process";
import { join } from "node:path";

export function certificateIn(folder: string) {
  return { certificate: join(folder, "certificate.pem"), key: join(folder, "key.pem") };
}

/** Makes a certificate for 127.0.0.1, which processes started after this one will trust. */
export function trustNewCertificate(folder: string) {
  const { certificate, key } = certificateIn(folder);
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2".split(" ");
  const name = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-out", certificate, "-keyout", key];
  execFileSync("openssl", [...kind, ...name, ...files], { stdio: "ignore" });
  process.env.NODE_EXTRA_CA_CERTS = certificate;
}
