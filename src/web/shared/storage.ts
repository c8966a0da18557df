/** Browser storage that holds JSON. Storage may be blocked, full or damaged; then it reads as empty. */
function jsonStorage(name: "localStorage" | "sessionStorage") {
  function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  }

  return {
    read: <Value>(key: string): Value | undefined =>
      attempt((storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined),
    write: (key: string, value: unknown): void =>
      attempt((storage) => storage.setItem(key, JSON.stringify(value))),
    remove: (key: string): void => attempt((storage) => storage.removeItem(key)),
    removeAll: (prefix = ""): void =>
      attempt((storage) => {
        for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
      }),
  };
}

/** Lasts across tabs and restarts. */
export const deviceStorage = jsonStorage("localStorage");

/** Lasts as long as the tab. */
export const tabStorage = jsonStorage("sessionStorage");
