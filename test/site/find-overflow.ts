/** Runs in the page: whether it scrolls sideways, and the texts that are cut short or leave their box. */
export function findOverflow(): string[] {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  for (const element of document.querySelectorAll("#root *:not(svg, svg *, option), dialog *")) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    if (!texts.some((node) => node.textContent.trim()) || !element.checkVisibility()) continue;
    // Names are the same in every language, and text for screen readers has no room to fill.
    if (element.closest("[translate=no], .visually-hidden")) continue;
    const isClamped = getComputedStyle(element).webkitLineClamp !== "none";
    const isTooTall = isClamped && element.scrollHeight > element.clientHeight + 4;
    if (isTooTall || element.scrollWidth > element.clientWidth + 1) found.push(element.textContent);
  }
  return found;
}
