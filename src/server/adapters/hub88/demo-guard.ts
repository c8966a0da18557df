import { type Config, isLoopback } from "#platform/config";

const STAGING_NAME = /(^|[.-])(staging|stage|stg|sandbox|test|testenv)\d*([.-]|$)/;

/** Demo credits are free, and a real vendor would bill the bets that they place. */
export function takesStakes(mode: Config["mode"], apiUrl: string): boolean {
  const { hostname } = new URL(apiUrl);
  return mode === "live" || isLoopback(hostname) || STAGING_NAME.test(hostname);
}

/** What the operator is told at start. */
export function hub88Notice({ mode, environment }: Config): string | undefined {
  const apiUrl = environment.HUB88_API_URL;
  if (mode === "live" || !apiUrl) return undefined;
  const { host } = new URL(apiUrl);
  return takesStakes(mode, apiUrl)
    ? `Hub88 at ${host} is taken for a test system, and demo credits can be staked there.`
    : `Hub88 at ${host} is not named as staging, so this demo opens its games for fun only.`;
}
