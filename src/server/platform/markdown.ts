import MarkdownIt from "markdown-it";
import { isSafeLink } from "#maths/safe-link";

const markdown = new MarkdownIt({ html: false, breaks: true });
markdown.validateLink = isSafeLink;

/** Operator content as HTML. Raw HTML stays text, and only safe links are links. */
export function renderMarkdown(text: string): string {
  return markdown.render(text);
}
