// The line to the game, which mends itself. Like the rest of the page, it keeps to what Safari 13 and Chrome 80 run.
"use strict";

// The server answers a look when the screen changes, or else after this long.
const HOLD_MS = 800;
const LEAST_WAIT_MS = 150;
const RETRY_MS = 300;
const PATIENT_MS = 10000;
// A browser keeps six connections, and after a drop each must be found dead by a try of its own.
const HASTY_TRIES = 7;
const CALM_WAIT_MS = 500;
const CROWDED_MS = 1500;
const OFFLINE_MS = 2000;

function secret() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), function (part) {
    return part.toString(16).padStart(8, "0");
  }).join("");
}

// `hello` gives what every request says, since any may be the first that a new server hears. `hear` gets each reply,
// and `onSilence` the milliseconds since the last, if that is too long.
function Line(hello, hear, onSilence) {
  let page = "";
  let version = "";
  let number = 0;
  let orders = [];
  let looking = null;
  let ordering = null;
  let cheering = null;
  let quietUntil = 0;
  let heard = 0;
  let wasOpen = false;
  let roundTrip = Math.min(PATIENT_MS / 4, performance.timing.responseStart - performance.timing.requestStart);

  function post(message, patience, done) {
    const request = new XMLHttpRequest();
    const since = Date.now();
    request.open("POST", "say/" + page);
    request.timeout = patience;
    request.responseType = "json";
    request.onloadend = function () {
      const reply = request.status === 200 ? request.response : null;
      if (reply) {
        heard = Date.now();
        roundTrip = (roundTrip + Math.max(0, Math.min(PATIENT_MS / 4, heard - since - (reply.held || 0)))) / 2;
      }
      done(reply);
    };
    request.send(JSON.stringify(Object.assign(hello(), message)));
    return request;
  }

  function abandon(request) {
    if (request) {
      request.onloadend = null;
      request.abort();
    }
  }

  // Nothing tells a slow line from a dead one. So one try is left to take its time, while others follow in haste.
  function insist(message, hold, done) {
    const tries = { patient: null, hasty: null };
    let count = 0;
    let timer = 0;

    function stop() {
      clearTimeout(timer);
      abandon(tries.patient);
      abandon(tries.hasty);
    }

    function next(after) {
      clearTimeout(timer);
      timer = setTimeout(attempt, after);
    }

    function attempt() {
      const lane = tries.patient ? "hasty" : "patient";
      abandon(tries[lane]);
      tries[lane] = post(count ? Object.assign({ hurry: "yes" }, message) : message, PATIENT_MS, function (reply) {
        tries[lane] = null;
        if (reply) {
          stop();
          done(reply);
        } else if (!tries.patient && !tries.hasty) {
          next(RETRY_MS);
        }
      });
      next((count ? 0 : hold) + Math.max(count > HASTY_TRIES ? CALM_WAIT_MS : LEAST_WAIT_MS, 2 * roundTrip));
      count += 1;
    }

    attempt();
    return stop;
  }

  function look() {
    looking = insist({ do: "look", version: version }, HOLD_MS, function (reply) {
      looking = null;
      version = reply.version || version;
      hear(reply);
      if (page && !looking && !document.hidden) {
        look();
      }
    });
  }

  // One at a time, so that the server can tell by its number that it has had one before.
  function order() {
    ordering = insist(orders[0], 0, function (reply) {
      ordering = null;
      orders.shift();
      hear(reply);
      if (orders.length && !ordering) {
        order();
      }
    });
  }

  function close() {
    [looking, ordering].filter(Boolean).forEach(function (stop) {
      stop();
    });
    abandon(cheering);
    looking = ordering = cheering = null;
    orders = [];
    page = "";
  }

  function open() {
    close();
    page = secret();
    version = "";
    heard = Date.now();
    look();
  }

  // What was on its way when the screen locked may never end.
  function wake() {
    if (page && !document.hidden) {
      if (looking) {
        looking();
      }
      heard = Date.now();
      look();
    }
  }

  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", function (event) {
    if (event.persisted && wasOpen) {
      open();
    }
  });
  window.addEventListener("pagehide", function () {
    wasOpen = Boolean(page);
    if (wasOpen) {
      navigator.sendBeacon("say/" + page, '{"do":"bye"}');
      close();
    }
  });
  setInterval(function () {
    if (page && !document.hidden && Date.now() - heard > OFFLINE_MS + 2 * roundTrip) {
      onSilence(Date.now() - heard);
    }
  }, RETRY_MS);

  return {
    open: open,
    close: close,
    // It is sent until it is answered. A second tap adds nothing, and a move's ticket keeps it from coming too late.
    send: function (message) {
      const isWaiting = orders.some(function (other) {
        return JSON.stringify(Object.assign({}, message, { number: other.number })) === JSON.stringify(other);
      });
      if (page && !isWaiting) {
        number += 1;
        orders.push(Object.assign({}, message, { number: String(number) }));
        if (!ordering) {
          order();
        }
      }
    },
    // Once at most, and never in a move's way. Not while the last is travelling, or the room is full of them.
    mention: function (message) {
      if (page && !cheering && Date.now() >= quietUntil) {
        cheering = post(message, HOLD_MS + 2 * roundTrip, function (reply) {
          cheering = null;
          quietUntil = reply && reply.crowded ? Date.now() + CROWDED_MS : 0;
        });
      }
    },
  };
}
