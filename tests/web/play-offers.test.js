import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestOrder } from "../../web/play/state/offers.js";

const GRADES = ["easy", "medium", "hard"];
const offer = (size, grades, mix, symmetries = ["none"]) => {
  return { size, grades: GRADES.slice(0, grades), mix, symmetries };
};
const variant = (rule, ...offers) => ({ rules: [rule], offers });
const CATALOG = {
  grades: GRADES.map((id) => ({ id })),
  deals: {
    variants: [
      variant("cage", offer(4, 1, 1), offer(6, 3, 2), offer(9, 3, 3, ["none", "mirror"])),
      variant("x", offer(6, 2, 2), offer(9, 3, 3)),
      variant("anti-knight", offer(9, 2, 2)),
    ],
  },
};

test("an order on offer stands, and any other becomes the nearest that is", () => {
  const cases = [
    ["cage hard 9 mirror", "cage hard 9 mirror"],
    ["cage hard 4 mirror", "cage easy 4 none"],
    ["cage,x hard 6 none", "cage,x medium 6 none"],
    ["cage,x hard 4 mirror", "cage,x hard 9 none"],
    ["cage,x,anti-knight hard 9 none", "cage,x hard 9 none"],
    ["wormhole fiendish 16 spiral", "cage easy 9 none"],
  ];
  for (const [wish, nearest] of cases) {
    const [rules, grade, size, symmetry] = wish.split(" ");
    const order = nearestOrder(CATALOG, { rules: rules.split(","), grade, size: +size, symmetry });
    assert.equal(Object.values(order).join(" "), nearest);
  }
});
