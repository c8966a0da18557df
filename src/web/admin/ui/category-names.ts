import { categoryNames } from "#contract/admin/category-names";
import type { Category } from "#maths/categories";

export function gameTypeName(type: string): string {
  return categoryNames[type as Category] ?? type;
}
