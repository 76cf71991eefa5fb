// Which orders the engine's catalog says can be dealt. Pure.

import { KILLER_RULES, STANDARD_SIZE } from "./identity.js";

/** @import { Catalog, Offer, Variant } from "../../engine/protocol.js" */
/** @import { Order } from "./address.js" */

/** @typedef {{ rules: string[], grade: string, size: number, symmetry: string }} FullOrder */

/**
 * @param {readonly Variant[]} variants
 * @returns {Offer[]} what all of them offer in a mix of that many, smallest size first
 */
export function offersOf(variants) {
  return variants[0].offers.flatMap(({ size, grades, symmetries, mix }) => {
    const all = variants.flatMap(({ offers }) => {
      return offers.filter((offer) => offer.size === size && offer.mix >= variants.length);
    });
    if (all.length < variants.length) return [];
    return {
      size,
      mix,
      grades: grades.filter((id) => all.every((offer) => offer.grades.includes(id))),
      symmetries: symmetries.filter((id) => all.every((offer) => offer.symmetries.includes(id))),
    };
  });
}

/**
 * @param {Catalog} catalog
 * @param {Order} order
 * @returns {Variant[]} as many of the order's as can be mixed, and never none
 */
export function variantsOf({ deals }, order) {
  const rules = Array.isArray(order.rules) ? order.rules : KILLER_RULES;
  /** @type {Variant[]} */
  const chosen = [];
  for (const variant of deals.variants) {
    const isWanted = variant.rules.every((rule) => rules.includes(rule));
    if (isWanted && offersOf([...chosen, variant]).length > 0) chosen.push(variant);
  }
  return chosen.length > 0 ? chosen : [deals.variants[0]];
}

/**
 * The nearest order that can be dealt. Rules decide the size, and both the grade and symmetry.
 * @param {Catalog} catalog
 * @param {Order} wish
 * @returns {FullOrder}
 */
export function nearestOrder(catalog, wish) {
  const variants = variantsOf(catalog, wish);
  const offers = offersOf(variants);
  /** @param {number | undefined} wanted */
  const at = (wanted) => offers.find(({ size }) => size === wanted);
  const { size, grades, symmetries } = at(wish.size) ?? at(STANDARD_SIZE) ?? offers[0];
  /** @param {string | undefined} grade */
  const rank = (grade) => catalog.grades.findIndex(({ id }) => id === grade);
  return {
    rules: variants.flatMap(({ rules }) => rules),
    grade: grades.findLast((grade) => rank(grade) <= rank(wish.grade)) ?? grades[0],
    size,
    symmetry: symmetries.find((id) => id === wish.symmetry) ?? symmetries[0],
  };
}
