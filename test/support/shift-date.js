/**
 * Moves what `Date` takes for now, and nothing else: timers run as ever. It refers to nothing
 * outside itself, so that it can also be sent to a page.
 * @param {number} milliseconds
 */
export function shiftDate(milliseconds) {
  const realNow = Date.now;
  Date.now = () => realNow() + milliseconds;
  globalThis.Date = new Proxy(Date, {
    construct: (target, given, kind) =>
      Reflect.construct(target, given.length > 0 ? given : [target.now()], kind),
  });
  Date.prototype.constructor = Date;
}
