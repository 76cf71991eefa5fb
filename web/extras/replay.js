// Replays a finished solve on its own board. The coach tells each move, and a slider takes the
// place of the pad.

import { NO_SELECTION } from "../board/selection.js";
import { areaPath } from "../board/shapes.js";
import { cellName, spell } from "../board/squares.js";
import { formatTime } from "../play/state/clock.js";
import { button, fill, html, setAttributes, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { framesOf, landmarks, timeBySquare } from "./history.js";

/** @import { Layout } from "../play/state/layout.js" */
/** @import { Page } from "../play/state/lessons.js" */
/** @import { Table } from "../play/table/table.js" */
/** @import { Frame } from "./history.js" */

/** Playing takes about this long, unless a move would then be too slow or too quick to follow. */
const PLAY_MILLISECONDS = 30_000;
const FRAME_MILLISECONDS = { least: 80, most: 500 };
const ACTIONS = {
  start: "You had written nothing yet.",
  undo: "You went back.",
  redo: "You redid a move.",
};

/**
 * @param {Frame} frame
 * @param {Frame} before
 * @param {Layout} layout
 * @returns {string}
 */
function sentenceFor({ action, position, changed }, before, { size, characters }) {
  if (action !== "move") return ACTIONS[action];
  const written = changed.filter((cell) => position[cell].digit !== before.position[cell].digit);
  const [cell, ...others] = written.length > 0 ? written : changed;
  if (others.length > 0) return `You changed ${others.length + 1} squares.`;
  const [square, digit] = [cellName(cell, size), spell(position[cell].digit, characters)];
  if (written.length === 0) return `You changed the marks in ${square}.`;
  return digit ? `${square} became ${digit}.` : `You cleared ${square}.`;
}

/**
 * @param {readonly Frame[]} frames
 * @param {Layout} layout
 * @returns {Page[]} one for each
 */
function pagesOf(frames, layout) {
  const { mistake, longest } = landmarks(frames);
  return frames.map((frame, index) => {
    const { position, wrong, changed, time, spent } = frame;
    const sentences = [
      sentenceFor(frame, frames[index - 1], layout),
      index === mistake && "This is the first mistake.",
      index === longest
        ? `At ${formatTime(spent)}, this was your longest think.`
        : spent >= 1000 && `It took ${formatTime(spent)}.`,
      index === frames.length - 1 &&
        longest > 0 &&
        "The deeper a square’s amber, the longer it took.",
    ];
    return {
      title: time === undefined ? `Move ${index}` : formatTime(time),
      text: sentences.filter(Boolean).join(" "),
      highlight: { cells: changed.map((cell) => cellName(cell, layout.size)) },
      position,
      wrong,
    };
  });
}

/**
 * A bar for each move, as tall as the wait before it, and red while a wrong digit stood.
 * @param {readonly Frame[]} frames
 * @returns {SVGElement}
 */
function chartOf(frames) {
  const most = frames[landmarks(frames).longest]?.spent ?? 1;
  const moves = frames.slice(1);
  const bands = moves.map(({ wrong }, x) => {
    return wrong.length > 0 && svg("rect", { class: "band", x, width: 1, height: 100 });
  });
  const bars = moves.map(({ spent, wrong }, x) => {
    const height = 6 + (94 * spent) / most;
    const box = { x: x + 0.1, y: 100 - height, width: 0.8, height };
    return svg("rect", { ...box, class: wrong.length > 0 && "astray" });
  });
  const box = { viewBox: `0 0 ${bars.length} 100`, preserveAspectRatio: "none" };
  return svg("svg", { ...box, "aria-hidden": "true" }, ...bands, ...bars);
}

/** @param {Table} table of a finished game */
export function showReplay(table) {
  const { session, coach, board, pad } = table;
  const frames = framesOf(session.play.start, session.game);
  const pages = pagesOf(frames, session.layout);
  const { mistake, longest } = landmarks(frames);
  const last = frames.length - 1;
  const mostTime = Math.max(1, ...timeBySquare(frames));
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let timer = 0;

  /** @param {boolean} playing */
  function setPlaying(playing) {
    const { least, most } = FRAME_MILLISECONDS;
    clearInterval(timer);
    const pace = Math.min(most, Math.max(least, PLAY_MILLISECONDS / last));
    timer = playing ? setInterval(() => coach.turn(1), pace) : 0;
    fill(play, icon(playing ? "pause" : "play"));
    setAttributes(play, { "aria-label": playing ? "Pause the replay" : "Play the replay" });
  }

  /** @param {number} index */
  function goTo(index) {
    setPlaying(false);
    coach.turn(index - coach.index);
  }

  function togglePlaying() {
    if (coach.index === last) goTo(0);
    setPlaying(!timer);
  }

  function showFrame() {
    if (!coach.isShowing(pages)) return lifetime.abort();
    const { index } = coach;
    if (index === last) setPlaying(false);
    slider.value = String(index);
    setAttributes(slider, { "aria-valuetext": `Move ${index} of ${last}` });
    element.style.setProperty("--reached", String(index / last));
    const squares = timeBySquare(frames.slice(0, index + 1)).map((time, cell) => {
      return svg("path", { d: areaPath([cell], board.size), opacity: time / mostTime });
    });
    fill(heat, ...squares);
  }

  /** @type {(kind: string, name: string, index: number) => HTMLElement} */
  const landmark = (kind, name, index) => {
    return button({ class: `button ${kind}`, disabled: index < 0 }, () => goTo(index), name);
  };
  const heat = svg("g", { class: "heat" });
  const play = button({ class: "button primary" }, togglePlaying);
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Move" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  // The slider's own keys must not reach the board's.
  slider.addEventListener("keydown", (event) => event.key === "Escape" || event.stopPropagation());
  const element = html(
    "div",
    { class: "replay", role: "group", "aria-label": "Replay" },
    html("div", { class: "timeline" }, chartOf(frames), slider),
    html(
      "div",
      { class: "replay-buttons" },
      play,
      longest > 0 && landmark("longest", "Longest think", longest),
      landmark("mistake", mistake < 0 ? "No mistakes" : "First mistake", mistake),
    ),
  );

  // An earlier replay gives the pad back as its pages close.
  coach.close();
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    const hadFocus = element.contains(document.activeElement);
    element.remove();
    heat.remove();
    pad.element.hidden = false;
    if (hadFocus) board.focus();
  });
  session.signal.addEventListener("abort", () => lifetime.abort(), { signal });
  coach.element.addEventListener("turn", showFrame, { signal });
  pad.element.hidden = true;
  pad.element.after(element);
  board.canvas.underlay.append(heat);
  table.select(NO_SELECTION);
  coach.open(pages, last);
  slider.focus();
}
