import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from "node:http";
import { Socket } from "node:net";
import helmet from "helmet";

/** Helmet's headers, worked out once rather than for every request. */
export function securityHeaders(isHttps: boolean): OutgoingHttpHeaders {
  const setHeaders = helmet({
    // Nothing may load from an API reply. Each page sends a policy of its own.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    // Browsers complain about these on a plain-HTTP origin.
    strictTransportSecurity: isHttps,
    crossOriginOpenerPolicy: isHttps && { policy: "same-origin-allow-popups" },
    originAgentCluster: isHttps,
    // For Flash, Internet Explorer and a filter that browsers have dropped.
    xPermittedCrossDomainPolicies: false,
    xDownloadOptions: false,
    xXssProtection: false,
  });
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  setHeaders(sample.req, sample, () => undefined);
  return { ...sample.getHeaders() };
}
