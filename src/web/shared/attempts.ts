import { randomId } from "./random-id.ts";

interface Attempt {
  id: string;
  content: unknown;
}

/** The last change sent to each address, for as long as nobody knows what became of it. */
const unanswered = new Map<string, Attempt>();

/** The same change to the same address gets the same id, so the server makes it once. */
export function attemptIdOf(url: string, method: string, body: unknown): string {
  const content = body instanceof Blob ? body : JSON.stringify([method, body]);
  const earlier = unanswered.get(url);
  const id = earlier && earlier.content === content ? earlier.id : randomId();
  unanswered.set(url, { id, content });
  return id;
}

export function endAttempt(url: string, id: string): void {
  if (unanswered.get(url)?.id === id) unanswered.delete(url);
}
