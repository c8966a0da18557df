/** Runs in the page: whether it scrolls sideways, and the texts that are cut short or leave their box. */
export function findOverflow(): string[] {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  for (const element of document.querySelectorAll("#root *:not(svg, svg *, option), dialog *")) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    if (!texts.some((node) => node.textContent.trim()) || !element.checkVisibility()) continue;
    // Text for screen readers is kept in a box of one pixel.
    if (element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1)
      found.push(element.textContent);
  }
  return found;
}
