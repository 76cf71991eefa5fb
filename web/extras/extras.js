// What a game can begin without. It is one part of the site, so using any of it keeps all offline.

export { calendar } from "./calendar.js";
export { openCheckpoints } from "./checkpoints.js";
export { showReplay } from "./replay.js";
export { openTutorial } from "./tutorial.js";
export { Zoom } from "./zoom.js";
