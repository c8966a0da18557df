import { z } from "zod";

/** A list of choices, none of them twice. */
export function different<Item extends z.ZodType>(
  item: Item,
  least: number,
  most: number,
): z.ZodArray<Item> {
  return z
    .array(item)
    .min(least)
    .max(most)
    .refine((items) => new Set(items).size === items.length, "must not name anything twice");
}
