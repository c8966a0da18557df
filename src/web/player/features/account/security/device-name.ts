import { useLingui } from "@lingui/react/macro";

// In order: most user agents also name the browsers and systems further down.
const BROWSERS = {
  Messenger: /Messenger|Orca-Android/,
  Facebook: /FBAN|FBAV/,
  "Samsung Internet": /SamsungBrowser/,
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

function nameIn(patterns: Record<string, RegExp>, userAgent: string): string | undefined {
  return Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
}

export function useDeviceName(): (userAgent: string) => string {
  const { t } = useLingui();
  return (userAgent) => {
    const browser = nameIn(BROWSERS, userAgent);
    const system = nameIn(SYSTEMS, userAgent);
    return browser && system
      ? t`${browser} on ${system}`
      : (browser ?? system ?? t`Unknown device`);
  };
}
