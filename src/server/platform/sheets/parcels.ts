const ITEMS_A_PARCEL = 250;

/**
 * A long list on its way out of a worker thread. Shared memory is handed over without a copy, and
 * the main thread opens one small parcel at a time.
 */
export type Parcel<Item> = Uint8Array & { readonly holds?: Item };

/** Given a generator, it never holds more than one parcel's items on the heap. */
export function pack<Item>(items: Iterable<Item>): Parcel<Item>[] {
  const parcels: Parcel<Item>[] = [];
  const waiting: Item[] = [];
  for (const item of items) {
    waiting.push(item);
    if (waiting.length === ITEMS_A_PARCEL) parcels.push(toParcel(waiting.splice(0)));
  }
  return waiting.length > 0 ? [...parcels, toParcel(waiting)] : parcels;
}

function toParcel<Item>(items: Item[]): Parcel<Item> {
  const bytes = Buffer.from(JSON.stringify(items));
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

export function unpack<Item>(parcel: Parcel<Item>): Item[] {
  return JSON.parse(Buffer.from(parcel).toString());
}
