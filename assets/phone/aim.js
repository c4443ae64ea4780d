// A tap counts only for what the finger was aimed at, and not for something that has just turned up beneath it.
"use strict";

// Less than it takes to see something new and reach for it.
const SETTLE_MS = 350;
// Taps as close as this in time and place are one finger drumming, as on a cheer.
const DRUM_MS = 700;
const DRUM_PIXELS = 48;

function Aim() {
  let layout = "";
  let changed = -SETTLE_MS;
  let last = null;

  function isSettled() {
    return performance.now() - changed > SETTLE_MS;
  }

  // Whoever plays one card may go on to the next, and whoever taps at nothing in impatience means to roll.
  function isDrumming(touch) {
    const near = last && touch.when - last.when < DRUM_MS && Math.hypot(touch.x - last.x, touch.y - last.y) < DRUM_PIXELS;
    const followsOn = near && ((last.kind === "card" && touch.kind === "card") || (!last.kind && touch.kind === "throw"));
    return near && last.layout !== layout && !followsOn;
  }

  return {
    // `now` is the same for as long as the same controls are in the same places.
    see: function (now) {
      if (now !== layout) {
        layout = now;
        changed = performance.now();
      }
    },
    isSettled: isSettled,
    // A finger has come down on a control of this kind, or on none. Cheers never move, so they are always meant.
    begin: function (event, kind) {
      const touch = { kind: kind, layout: layout, x: event.clientX, y: event.clientY, when: performance.now() };
      const strays = kind !== "cheer" && isDrumming(touch);
      touch.isMeant = kind === "cheer" || (isSettled() && !strays);
      last = strays ? Object.assign(last, { when: touch.when }) : touch;
      return touch;
    },
    holds: function (touch) {
      return touch.isMeant && (touch.kind === "cheer" || touch.layout === layout);
    },
  };
}
