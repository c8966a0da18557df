/**
 * Runs in the page, and translates it as Chrome does: neighbouring text nodes are joined, and each
 * is swapped for nested <font> elements, now and whenever more text appears.
 */
export function imitateTranslation() {
  const sources = new Map<Element, { node: Node; text: string }>();

  function translate(element: Element) {
    const isText = (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue.trim();
    if (![...element.childNodes].some(isText)) return;
    element.normalize();
    for (const node of [...element.childNodes].filter(isText)) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = node.nodeValue;
      element.insertBefore(font, node);
      element.removeChild(node);
      sources.set(font, { node, text: node.nodeValue });
    }
  }

  setInterval(() => {
    // Chrome translates only a page that has loaded.
    if (!document.querySelector("[data-testid=toast]")) return;
    for (const element of document.querySelectorAll("#root *:not(font, svg *, option, textarea)"))
      translate(element);
  }, 100);

  /** What is on screen, though the page has since changed the text that it stands for. */
  window.staleTexts = () =>
    [...sources]
      .filter(([font, { node, text }]) => font.isConnected && !text.startsWith(node.nodeValue))
      .map(([font]) => font.textContent);
}
