// Saved drafts. Each has its own key, so tabs on different drafts never meet.

import { sizeOf } from "./edits.js";

/** @import { Store } from "../ui/storage.js" */
/** @import { Version } from "./draft.js" */
/** @typedef {{ id: string, saved: number, version: Version }} SavedDraft */

const PREFIX = "draft.";
const PREFERENCES = "editor";
const FORMAT = 1;

/**
 * @param {unknown} data
 * @returns {Omit<SavedDraft, "id">}
 */
export function parseDraft(data) {
  const { format, saved, puzzle, painting } = Object(data);
  const understood =
    format === FORMAT &&
    Number.isFinite(new Date(saved).getTime()) &&
    puzzle?.constructor === Object &&
    (painting === undefined ||
      (typeof painting === "string" && painting.length === sizeOf(puzzle) ** 2));
  if (!understood) throw new Error("not a draft that this release can read");
  return { saved, version: { puzzle, painting } };
}

/**
 * @param {Omit<SavedDraft, "id">} draft
 * @returns {object} what `parseDraft` reads
 */
export function storedDraft({ saved, version }) {
  return { format: FORMAT, saved, ...version };
}

/** @returns {string} */
export function newDraftId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export class Shelf {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get store() {
    return this.#store;
  }

  /** @returns {unknown} what the setter last chose to see on the board */
  get layer() {
    return this.#store.read(PREFERENCES, (data) => Object(data).layer);
  }

  set layer(layer) {
    this.#store.write(PREFERENCES, { format: FORMAT, layer });
  }

  /**
   * @param {string} id
   * @returns {SavedDraft | undefined}
   */
  find(id) {
    const draft = this.#store.read(PREFIX + id, parseDraft);
    return draft && { id, ...draft };
  }

  /** @returns {SavedDraft[]} the last edited first */
  all() {
    const ids = this.#store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
    return ids.flatMap((id) => this.find(id) ?? []).sort((one, other) => other.saved - one.saved);
  }

  /**
   * @param {string} id
   * @param {Version} version
   * @param {number} [saved]
   */
  save(id, version, saved = Date.now()) {
    this.#store.write(PREFIX + id, storedDraft({ saved, version }));
  }

  /** @param {string} id */
  remove(id) {
    this.#store.remove(PREFIX + id);
  }

  /** @param {(id: string) => void} listener told when another tab changes a draft */
  watch(listener) {
    this.#store.watch((key) => key.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
  }
}
