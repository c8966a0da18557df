import { resolve } from "node:path";
import { z } from "zod";
import { type Currency, currencies } from "#maths/currency";
import { OperatorError } from "./operator-error.ts";

export type Environment = Record<string, string | undefined>;

export interface Config {
  mode: "demo" | "live";
  /** False when the mode is only the default. */
  isModeNamed: boolean;
  host: string;
  port: number;
  workers: number;
  /** How many requests one process works on at once, before it answers 503. */
  maxRequests: number;
  dataDir: string;
  databaseUrl: string | undefined;
  replicaUrl: string | undefined;
  publicUrl: string | undefined;
  /** The first key encrypts; the rest still decrypt. */
  secretKeys: string[];
  trustedProxies: string[];
  metricsToken: string | undefined;
  currency: Currency;
  timeZone: string;
  logLevel: string;
  rateLimits: boolean;
  demoPassword: string | undefined;
  demoHistory: boolean;
  /** For adapters, which read their own settings with `readEnvironment`. */
  environment: Environment;
}

const commaList = z
  .string()
  .default("")
  .transform((text) => text.split(",").map((item) => item.trim()))
  .transform((items) => items.filter(Boolean));

function wholeNumber(least: number, most: number): z.ZodCoercedNumber {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(rule).int(rule).min(least, rule).max(most, rule);
}

const currencyCodes = Object.keys(currencies) as Currency[];
const logLevels = ["debug", "info", "warn", "error", "silent"] as const;
const proxyAddress = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
  error: "must list IP addresses or CIDR ranges",
});

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database")
  // The driver treats these alike, and prints a page of warning for any but the last.
  .transform((url) =>
    url.includes("uselibpqcompat")
      ? url
      : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, "verify-full"),
  );

const variables = z.object({
  MODE: z.enum(["demo", "live"], "must be demo or live").optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(3000),
  WORKERS: wholeNumber(1, 64).default(1),
  MAX_REQUESTS: wholeNumber(1, 100_000).default(5_000),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: postgresUrl.optional(),
  REPLICA_URL: postgresUrl.optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
  SECRET_KEYS: commaList.pipe(z.array(z.string().min(32, "must be 32 characters or more each"))),
  TRUSTED_PROXIES: commaList.pipe(z.array(proxyAddress)),
  METRICS_TOKEN: z.string().min(16, "must be 16 characters or more").optional(),
  CURRENCY: z.enum(currencyCodes, `must be one of ${currencyCodes.join(", ")}`).default("PHP"),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, "must be a time zone name such as Asia/Manila")
    .default("Asia/Manila"),
  LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(", ")}`).default("info"),
  RATE_LIMITS: z.enum(["on", "off"], "must be on or off").default("on"),
  DEMO_HISTORY: z.enum(["on", "off"], "must be on or off").default("on"),
  DEMO_PASSWORD: z.string().max(128, "must be 128 characters or fewer").optional(),
});

/** Validates environment variables, treating an empty one as unset. */
export function readEnvironment<Schema extends z.ZodType>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  const set = Object.entries(environment).filter(([, value]) => value);
  const parsed = schema.safeParse(Object.fromEntries(set));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
  throw new OperatorError(`Fix the settings and start again: ${problems.join("; ")}.`);
}

export function readConfig(environment: Environment): Config {
  const values = readEnvironment(variables, environment);
  return {
    mode: values.MODE ?? "demo",
    isModeNamed: values.MODE !== undefined,
    host: values.HOST,
    port: values.PORT,
    workers: values.WORKERS,
    maxRequests: values.MAX_REQUESTS,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    replicaUrl: values.REPLICA_URL,
    publicUrl: values.PUBLIC_URL && new URL(values.PUBLIC_URL).origin,
    secretKeys: values.SECRET_KEYS,
    trustedProxies: proxiesOf(values),
    metricsToken: values.METRICS_TOKEN,
    currency: values.CURRENCY,
    timeZone: values.TIME_ZONE,
    logLevel: values.LOG_LEVEL,
    rateLimits: values.RATE_LIMITS === "on",
    demoPassword: values.DEMO_PASSWORD,
    demoHistory: values.DEMO_HISTORY === "on",
    environment,
  };
}

/** Live mode is always behind a proxy, for TLS. Only one on this host can reach a loopback address. */
function proxiesOf({ MODE, HOST, TRUSTED_PROXIES }: z.output<typeof variables>): string[] {
  const isImplied = MODE === "live" && TRUSTED_PROXIES.length === 0 && isLoopback(HOST);
  return isImplied ? ["127.0.0.0/8", "::1"] : TRUSTED_PROXIES;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);
}

/** A database keeps its first mode for good, so settings that suggest a live site must name it. */
export function requireNamedMode({ isModeNamed, publicUrl, secretKeys }: Config): void {
  if (isModeNamed || (secretKeys.length === 0 && !publicUrl?.startsWith("https:"))) return;
  throw new OperatorError(
    "These settings look like a live site's, and a new database keeps its mode for good; set MODE=live or MODE=demo.",
  );
}

/** Refuses live mode unless it has all that it needs, and names everything that is missing. */
export function requireLiveSettings(config: Config, missingAdapters: string[] = []): void {
  if (config.mode !== "live") return;
  const missing = [
    !config.databaseUrl && "DATABASE_URL (PostgreSQL 15 or later)",
    !config.publicUrl?.startsWith("https:") && "an https PUBLIC_URL",
    config.secretKeys.length === 0 && "SECRET_KEYS (make one with: openssl rand -hex 32)",
    config.trustedProxies.length === 0 &&
      "TRUSTED_PROXIES (the address of the proxy in front of it)",
    !config.rateLimits && "rate limits (drop --no-rate-limits)",
    ...missingAdapters,
  ].filter(Boolean);
  if (missing.length > 0) throw new OperatorError(`Live mode needs ${missing.join(", ")}.`);
}

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
