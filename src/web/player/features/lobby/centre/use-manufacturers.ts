import { useQuery } from "@tanstack/react-query";
import type { VendorSorting } from "#contract/catalog";
import { vendorsQuery } from "../use-catalog.ts";
import { includesShelf, type View } from "./view.ts";

export function useManufacturers(view: View): VendorSorting["vendorNames"] {
  const vendors = (useQuery(vendorsQuery).data ?? [])
    .filter(({ gameCategory }) => includesShelf(view, gameCategory))
    .flatMap(({ vendorNames }) => vendorNames);
  return [...new Map(vendors.map((vendor) => [vendor.vendorCode, vendor])).values()];
}
