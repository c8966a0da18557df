import type { VendorSorting } from "#contract/catalog";
import type { Category } from "#maths/categories";
import { useVendors } from "../use-catalog.ts";

/** The YB shelf's games are slots too, and the slots list has them. */
export function useManufacturers(category: Category): VendorSorting["vendorNames"] {
  const own = useVendors(category);
  const ofShelf = useVendors("YB").filter(({ vendorCode }) =>
    own.every((one) => one.vendorCode !== vendorCode),
  );
  return category === "RNG" ? [...own, ...ofShelf] : own;
}
