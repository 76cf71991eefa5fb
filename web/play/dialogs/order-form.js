// Chooses the rules, grade, size and symmetry of a board, from all that the engine can deal.

import { choices, toggle } from "../../ui/controls.js";
import { fill, html } from "../../ui/dom.js";
import { KILLER_RULES, STANDARD_SIZE } from "../state/identity.js";
import { variantPicture } from "./variant-picture.js";

/** @import { Catalog, Variant } from "../../engine/protocol.js" */
/** @import { Order } from "../state/address.js" */

export class OrderForm {
  #catalog;
  #onChange;
  /** @type {Variant[]} never empty */
  #variants;
  #mixing;
  #grade;
  #size;
  #symmetry;
  #grades = html("div");
  #gradeText = html("p", { class: "muted blurb" });
  #variantText = html("p", { class: "muted blurb of-variant" });
  #sizes = html("div");
  /** @type {Map<Variant, HTMLInputElement>} */
  #inputs = new Map();

  /**
   * @param {Catalog} catalog
   * @param {Order} last
   * @param {(order: Order) => void} onChange
   */
  constructor(catalog, last, onChange) {
    const { variants, symmetries } = catalog.deals;
    const lastRules = Array.isArray(last.rules) ? last.rules : KILLER_RULES;
    const chosen = variants.filter(({ rules }) => rules.every((rule) => lastRules.includes(rule)));
    const exact = chosen.find(({ rules }) => rules.length === lastRules.length);
    this.#catalog = catalog;
    this.#onChange = onChange;
    this.#variants = exact ? [exact] : chosen.length > 0 ? chosen : [variants[0]];
    this.#mixing = this.#variants.length > 1;
    this.#grade = last.grade ?? catalog.grades[0].id;
    this.#size = last.size ?? STANDARD_SIZE;
    this.#symmetry = last.symmetry ?? symmetries[0].id;

    const cards = html("div", { class: "variants" }, ...variants.map((each) => this.#card(each)));
    const mix = toggle({ name: "Mix several rules" }, this.#mixing, (mixing) => {
      this.#mixing = mixing;
      this.#choose(this.#variants.slice(0, mixing ? undefined : 1));
    });
    const symmetry = choices("Symmetry", symmetries, this.#symmetry, (id) => {
      this.#symmetry = id;
      this.#changed();
    });
    this.element = html(
      "div",
      { class: "order" },
      html("div", { class: "stack" }, this.#grades, this.#gradeText),
      html(
        "fieldset",
        { class: "choices" },
        html("legend", {}, "Rules"),
        this.#variantText,
        cards,
        mix,
      ),
      this.#sizes,
      symmetry,
    );
    this.#showAll();
  }

  /** @returns {Order} */
  get order() {
    const rules = [...new Set(this.#variants.flatMap((variant) => variant.rules))];
    return { rules, grade: this.#grade, size: this.#size, symmetry: this.#symmetry };
  }

  /**
   * @param {Variant} variant
   * @returns {HTMLElement}
   */
  #card(variant) {
    const input = html("input", { name: "variant", value: variant.id });
    input.addEventListener("change", () => {
      const others = this.#mixing ? this.#variants.filter((other) => other !== variant) : [];
      // Classic is the absence of rules, so it mixes with nothing.
      const mixable = isClassic(variant) ? [] : others.filter((other) => !isClassic(other));
      if (input.checked) this.#choose([...mixable, variant]);
      else this.#choose(others.length > 0 ? others : [variant]);
    });
    this.#inputs.set(variant, input);
    return html(
      "label",
      { class: "variant", title: variant.text },
      input,
      variantPicture(variant),
      variant.name,
    );
  }

  /** @param {Variant[]} variants */
  #choose(variants) {
    this.#variants = variants;
    this.#showAll();
    this.#changed();
  }

  #showAll() {
    for (const [variant, input] of this.#inputs) {
      input.checked = false;
      input.type = this.#mixing ? "checkbox" : "radio";
      input.checked = this.#variants.includes(variant);
    }
    this.#variantText.textContent = this.#variants.at(-1)?.text ?? "";
    this.#showSizes();
    this.#showGrades();
  }

  #showSizes() {
    const sizes = this.#variants[0].sizes.filter((size) => {
      return this.#variants.every((variant) => variant.sizes.includes(size));
    });
    if (!sizes.includes(this.#size)) this.#size = STANDARD_SIZE;
    const options = sizes.map((size) => ({ id: size, name: `${size}×${size}` }));
    const chips = choices("Size", options, this.#size, (size) => {
      this.#size = size;
      this.#showGrades();
      this.#changed();
    });
    fill(this.#sizes, chips);
  }

  #showGrades() {
    // The catalog knows the grades of one rule at 9x9. For the rest, the deal says what exists.
    const known = this.#variants.length === 1 && this.#size === STANDARD_SIZE;
    const options = this.#catalog.grades.map(({ id, name }) => {
      return { id, name, disabled: known && !this.#variants[0].grades.includes(id) };
    });
    const open = options.filter(({ disabled }) => !disabled).map(({ id }) => id);
    if (!open.includes(this.#grade)) this.#grade = open.at(-1) ?? this.#grade;
    const chips = choices("Grade", options, this.#grade, (grade) => {
      this.#grade = grade;
      this.#showGradeText();
      this.#changed();
    });
    chips.classList.add("grades");
    fill(this.#grades, chips);
    this.#showGradeText();
  }

  #showGradeText() {
    const grade = this.#catalog.grades.find(({ id }) => id === this.#grade);
    this.#gradeText.textContent = grade?.text ?? "";
  }

  #changed() {
    this.#onChange(this.order);
  }
}

/**
 * @param {Variant} variant
 * @returns {boolean}
 */
function isClassic({ rules }) {
  return rules.every((rule) => rule === "classic");
}
