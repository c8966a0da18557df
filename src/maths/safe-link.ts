/** Only https, tel, mailto and same-site links open, whoever wrote them. */
export function isSafeLink(url: string): boolean {
  return isSitePath(url) || /^(https:\/\/|tel:|mailto:)/i.test(url);
}

/** Browsers read "//host" and "/\host" as another site, and skip tabs and line breaks. */
export function isSitePath(url: string): boolean {
  return /^\/(?![/\\])[^\t\r\n]*$/.test(url);
}
