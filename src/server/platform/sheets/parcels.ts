const ITEMS_A_PARCEL = 250;

/**
 * A long list on its way out of a worker thread. Shared memory is handed over without a copy, and
 * the main thread opens one small parcel at a time.
 */
export type Parcel<Item> = Uint8Array & { readonly holds?: Item };

export function pack<Item>(items: Item[]): Parcel<Item>[] {
  const parcels: Parcel<Item>[] = [];
  for (let start = 0; start < items.length; start += ITEMS_A_PARCEL) {
    const bytes = Buffer.from(JSON.stringify(items.slice(start, start + ITEMS_A_PARCEL)));
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    parcels.push(shared);
  }
  return parcels;
}

export function unpack<Item>(parcel: Parcel<Item>): Item[] {
  return JSON.parse(Buffer.from(parcel).toString());
}
