/**
 * A browser's translator swaps text nodes for <font> elements. React still holds the text nodes, so
 * its updates would be unseen and its removals would throw. Here an element gets its own nodes back
 * as soon as React touches one of them, and the translator then translates it again.
 */

/** By element: the changes that took its nodes away, latest first. */
const takings = new WeakMap<Node, MutationRecord[]>();
const formerParents = new WeakMap<Node, Element>();
const removedByPage = new WeakSet<Node>();
let observer: MutationObserver;

function isFont(node: Node): boolean {
  return node.nodeName === "FONT";
}

function addsFont(record: MutationRecord): boolean {
  return [...record.addedNodes].some(isFont);
}

function giveBack(node: Node): void {
  const parent = formerParents.get(node);
  if (!parent || node.parentNode === parent) return;
  for (const { removedNodes, previousSibling } of takings.get(parent) ?? []) {
    const lost = [...removedNodes].filter((one) => one.parentNode !== parent);
    if (previousSibling?.parentNode === parent) (previousSibling as ChildNode).after(...lost);
    else parent.prepend(...lost);
  }
  for (const font of [...parent.children].filter(isFont)) font.remove();
  takings.delete(parent);
}

function noteTakings(records: MutationRecord[]): Set<Node> {
  const translated = new Set(records.filter(addsFont).map(({ target }) => target));
  const begun = new Set<Node>();
  const taken = new Set<Node>();
  for (const record of records) {
    const { target, removedNodes } = record;
    if (addsFont(record)) begun.add(target);
    else if ([...removedNodes].some(isFont)) takings.delete(target);

    const [node] = removedNodes;
    if (!node || isFont(node) || !translated.has(target)) continue;
    if (removedByPage.has(node) && !begun.has(target)) continue;
    takings.set(target, [record, ...(takings.get(target) ?? [])]);
    for (const one of removedNodes) {
      taken.add(one);
      formerParents.set(one, target as Element);
      observer.observe(one, { characterData: true });
    }
  }
  return taken;
}

function unjoin(text: Node, ownText: string | null): void {
  text.nodeValue = ownText;
  // Or this change would look like React's.
  observer.takeRecords();
}

function follow(records: MutationRecord[]): void {
  const taken = noteTakings(records);
  for (const { type, target, oldValue } of records) {
    if (type !== "characterData") continue;
    // A translator first joins neighbouring text nodes, by adding to the first of them.
    const next = records.find((record) => record.previousSibling === target)?.removedNodes[0];
    const wasJoined =
      next && taken.has(next) && target.nodeValue?.startsWith(`${oldValue}${next.nodeValue}`);
    if (!taken.has(target)) giveBack(target);
    else if (wasJoined) unjoin(target, oldValue);
  }
}

function holds(parent: Node, node: Node): boolean {
  if (node.parentNode !== parent) {
    follow(observer.takeRecords());
    giveBack(node);
  }
  return node.parentNode === parent;
}

export function surviveTranslation(): void {
  observer = new MutationObserver(follow);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    removedByPage.add(child);
    if (holds(this, child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    child: Child,
    next: Node | null,
  ): Child {
    insertBefore.call(this, child, next && holds(this, next) ? next : null);
    return child;
  };
}
