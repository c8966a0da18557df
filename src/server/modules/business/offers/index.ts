export { listPromotions, savePromotion } from "./edit-promotion.ts";
export { joinPromotion } from "./join-promotion.ts";
export { mountOffers } from "./mount.ts";
