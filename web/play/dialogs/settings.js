// Preferences, and moving everything to another browser.

import { callout, choices, section, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { button, fill, html, messageOf } from "../../ui/dom.js";
import { download, fileButton, readTextFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { counted } from "../../ui/wording.js";
import { exportBackup, importBackup } from "../saves/backup.js";
import { dayOf } from "../state/daily.js";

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
    ["highlightEqual", "Highlight equal digits"],
    ["highlightPeers", "Highlight peers", "Squares that cannot hold the same digit"],
    ["tintCages", "Tint cages"],
    ["showClock", "Show the clock"],
    ["sums", "Sums", "Combinations, totals and the rule of 45"],
  ],
  Pad: [
    ["moreMarks", "Centre notes and colours"],
    ["tidyNotes", "Tidy notes", "A new digit leaves the notes of its peers"],
    ["showRemaining", "Count the digits remaining"],
    ["leftHanded", "Left-handed"],
  ],
};

/** @param {App} app */
export function openSettingsDialog(app) {
  const { library, settings } = app;
  const controls = html("div", { class: "order" }, ...preferenceControls(settings));
  const outcome = html("div", { class: "stack", role: "status" });

  const save = () =>
    download(`fortyfive-${dayOf(new Date())}.json`, exportBackup(library, settings));
  /** @param {File} file */
  const load = async (file) => {
    try {
      const text = await readTextFile(file, MOST_BACKUP_MEBIBYTES);
      const { games, results } = importBackup(text, library, settings);
      app.table?.session.catchUp();
      const summary = `Added ${counted(games, "game")} and ${counted(results, "time")}.`;
      fill(controls, ...preferenceControls(settings));
      fill(outcome, html("p", {}, summary));
    } catch (error) {
      fill(outcome, callout("error", `${messageOf(error)} Nothing was changed.`));
    }
    outcome.lastElementChild?.scrollIntoView({ block: "nearest" });
  };

  const data = section(
    "Your data",
    html(
      "p",
      { class: "muted" },
      "Games, times and settings, as one file. An import adds to what is here.",
    ),
    html(
      "div",
      { class: "row" },
      button({}, save, icon("download"), "Export"),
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
