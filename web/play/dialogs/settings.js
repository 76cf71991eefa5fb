// Preferences, and moving everything to another browser.

import { callout, choices, section, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, html, messageOf } from "../../ui/dom.js";
import { fileButton, readTextFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { importBackup } from "../saves/backup.js";
import { downloadBackup } from "../saves/safekeeping.js";
import { importSummary } from "../state/wording.js";

/** @import { App } from "../app.js" */
/** @import { Preferences, Settings } from "../saves/settings.js" */

const MOST_BACKUP_MEBIBYTES = 32;

const THEMES = [
  { id: "system", name: "Automatic" },
  { id: "light", name: "Light" },
  { id: "dark", name: "Dark" },
];

const MISTAKES = [
  { id: "rules", name: "Broken rules" },
  { id: "solution", name: "Wrong digits" },
  { id: "never", name: "Never" },
];

/** @type {Record<string, [key: keyof Preferences, name: string, text?: string][]>} */
const SWITCHES = {
  Board: [
    ["highlightEqual", "Highlight equal digits", "Their notes too"],
    ["highlightPeers", "Highlight peers", "Squares that cannot hold the same digit"],
    ["tintCages", "Tint cages"],
    ["showClock", "Show the clock"],
    ["sums", "Sums", "Combinations, totals and the rule of 45"],
  ],
  Pad: [
    ["digitFirst", "Digit first", "Choose a digit, then tap the squares for it"],
    ["moreMarks", "Centre notes and colours", "Colours for squares and for single notes"],
    ["pen", "Pen", "Lines, edges, marks and letters on every puzzle"],
    ["tidyNotes", "Tidy notes", "A new digit leaves the notes of its peers"],
    ["showRemaining", "Count the digits remaining"],
    ["leftHanded", "Left-handed"],
  ],
};

/** @param {App} app */
export function openSettingsDialog(app) {
  const { settings } = app;
  const { store } = app.library;
  const controls = html("div", { class: "order" }, ...preferenceControls(settings));
  const outcome = html("div", { class: "stack", role: "status" });

  /** @param {Preferences} preferences */
  function offerToAdopt(preferences) {
    const adopt = () => {
      settings.change(preferences);
      fill(controls, ...preferenceControls(settings));
      fill(offer, html("p", {}, "The file’s settings are now in use."));
    };
    const offer = html(
      "div",
      { class: "backup-offer" },
      html("p", {}, "Your settings were kept. The file’s are different."),
      button({}, adopt, "Use the file’s settings"),
    );
    return offer;
  }

  /** @param {File} file */
  async function load(file) {
    try {
      const imported = importBackup(await readTextFile(file, MOST_BACKUP_MEBIBYTES), store);
      app.table?.session.catchUp();
      const { preferences } = imported;
      fill(
        outcome,
        html("p", {}, importSummary(imported)),
        preferences && offerToAdopt(preferences),
      );
    } catch (error) {
      fill(outcome, callout("error", `${messageOf(error)} Nothing was changed.`));
    }
    outcome.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  const data = section(
    "Your data",
    html(
      "p",
      { class: "muted" },
      "Games, times, drafts and settings, as one file. An import adds to what is here.",
    ),
    html(
      "div",
      { class: "row" },
      button({}, () => downloadBackup(store), icon("download"), "Export"),
      fileButton("Import", load),
    ),
    outcome,
  );
  openDialog({ title: "Settings", body: [controls, data] });
}

/**
 * @param {Settings} settings
 * @returns {HTMLElement[]}
 */
function preferenceControls(settings) {
  const { values } = settings;
  const groups = Object.entries(SWITCHES).map(([title, switches]) => {
    const toggles = switches.map(([key, name, text]) =>
      toggle({ name, text }, values[key] === true, (on) => settings.change({ [key]: on })),
    );
    return section(title, html("div", {}, ...toggles));
  });
  return [
    choices("Theme", THEMES, values.theme, (theme) => settings.change({ theme })),
    choices("Mark mistakes", MISTAKES, values.mistakes, (mistakes) =>
      settings.change({ mistakes }),
    ),
    ...groups,
  ];
}
