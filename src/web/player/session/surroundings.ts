const WEB_VIEWS =
  /FBAN|FBAV|FB_IAB|Messenger|Instagram|Line\/|MicroMessenger|TikTok|musical_ly|Viber|; wv\)/i;

/** Where the site is running. These read the browser, so call them after hydration. */
export const surroundings = {
  /** The operator's own app, which adds this word to its user agent. */
  isApp: (): boolean => /EvenhandApp/.test(navigator.userAgent),
  /** Installed as a PWA, or opened from the home screen. */
  isStandalone: (): boolean =>
    matchMedia("(display-mode: standalone)").matches ||
    (navigator as { standalone?: boolean }).standalone === true,
  isInstalled: (): boolean => surroundings.isApp() || surroundings.isStandalone(),
  /** Inside Messenger or the like, where social login and installing do not work. */
  isWebView: (): boolean => !surroundings.isApp() && WEB_VIEWS.test(navigator.userAgent),
  isIos: (): boolean =>
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
  isAndroid: (): boolean => /Android/.test(navigator.userAgent),
  prefersReducedMotion: (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches,
};
