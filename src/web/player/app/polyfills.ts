// Everyday methods that Chrome 87 or iOS 15.4 lacks. A test refuses the other newer ones.

function provide(target: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    if (name in target) continue;
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

provide(String.prototype, { at });
provide(Array.prototype, {
  at,
  findLast(this: unknown[], test: (item: unknown, index: number) => boolean): unknown {
    return this.filter(test).pop();
  },
  toReversed(this: unknown[]): unknown[] {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (first: unknown, second: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
});
provide(Object, {
  hasOwn: (target: object, key: PropertyKey): boolean =>
    Object.getOwnPropertyDescriptor(target, key) !== undefined,
});
