// What the guest does, and which page they are on.
"use strict";

const PAGES = ["start", "code", "bye", "join", "play"];
const CODE_LENGTH = 4;
// The second half of a double tap mustn't answer the next question.
const DOUBLE_TAP_MS = 350;
const CHEER_MS = 340;
const FLICK_PIXELS = 30;
const REFUSAL_MS = 4000;
const LANGUAGES_LENGTH = 100;

// A private tab may have no storage. Its guest then keeps their seat until they reload.
function recall(key) {
  try {
    return localStorage.getItem(key) || "";
  } catch (error) {
    return "";
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    // As above.
  }
}

let token = recall("token");
let code = new URLSearchParams(location.search).get("code") || "";
let you = null;
let answered = { ticket: "", when: -DOUBLE_TAP_MS };
let cheered = -CHEER_MS;
let touch = null;
let sheet = null;
let parting = "";
let refusalTimer = 0;

const line = Line(
  function () {
    answered.ticket = "";
    return {
      do: "hello",
      token: token || recall("token"),
      code: code.slice(0, 2 * CODE_LENGTH),
      languages: (navigator.languages || []).join(",").slice(0, LANGUAGES_LENGTH),
      page: PAGE_LANGUAGE,
      shown: document.documentElement.lang,
    };
  },
  hear,
  function () {
    byId("offline").hidden = document.body.dataset.page === "start";
  }
);

function turnTo(page) {
  if (document.body.dataset.page === page) {
    return;
  }
  closeSheet();
  document.body.dataset.page = page;
  PAGES.forEach(function (other) {
    byId(other).hidden = other !== page;
  });
  if (page !== "play") {
    you = null;
    document.body.className = "";
    setText("spoken", "");
  }
  byId(page).querySelector(page === "code" ? "input" : "h1").focus();
}

function hear(message) {
  if (message.token) {
    token = message.token;
    remember("token", token);
  } else if (message.translations) {
    translatePage(message.translations);
  } else if (message.bye) {
    part(message.bye, message.words);
  } else if (message.refused) {
    complain(message.words);
  } else if (message.page) {
    byId("offline").hidden = true;
    if (message.page === "join") {
      showJoin(message);
      turnTo("join");
    } else {
      play(message.table, message.you);
    }
  }
}

function play(table, now) {
  const turnHasCome = now.tone === "turn" && (!you || you.tone !== "turn");
  you = now;
  showPlay(table, now);
  turnTo("play");
  const tipsAreOver = sheet === "tips-sheet" && !(now.tip && now.tip.open);
  const seatsAreGone = sheet === "seats-sheet" && now.seats.length === 0;
  if (turnHasCome || tipsAreOver || seatsAreGone) {
    closeSheet();
  }
  if (turnHasCome) {
    byId("middle").scrollTop = 0;
    byId(now.throw ? "throw" : "headline").focus();
    if (navigator.vibrate && navigator.userActivation && navigator.userActivation.hasBeenActive) {
      navigator.vibrate(120);
    }
  }
}

function part(reason, words) {
  line.close();
  parting = reason;
  byId("offline").hidden = true;
  if (reason === "code" || reason === "guesses") {
    code = "";
    byId("code-field").value = "";
    setText("code-problem", words);
    turnTo("code");
  } else {
    setText("bye-words", words || document.title);
    turnTo("bye");
  }
}

function complain(words) {
  if (words) {
    setText("refusal", words);
    byId("refusal").hidden = false;
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(function () {
      byId("refusal").hidden = true;
    }, REFUSAL_MS);
  }
}

function openSheet(id) {
  sheet = id;
  byId(id).hidden = false;
  byId("play").hidden = true;
  byId(id).querySelector("h2").focus();
}

function closeSheet() {
  if (sheet) {
    byId(sheet).hidden = true;
    byId("play").hidden = false;
    byId(sheet === "tips-sheet" ? "tip" : "headline").focus();
    sheet = null;
  }
}

function answer(move) {
  const fresh = you && you.ticket && you.ticket !== answered.ticket;
  if (fresh && performance.now() - answered.when > DOUBLE_TAP_MS && line.send({ do: "move", ticket: you.ticket, move: move })) {
    answered = { ticket: you.ticket, when: performance.now() };
  }
}

function cheer(element) {
  if (performance.now() - cheered > CHEER_MS && line.send({ do: "cheer", cheer: element.dataset.cheer })) {
    cheered = performance.now();
    const echo = picture(element.firstChild.src);
    echo.className = "echo";
    element.append(echo);
    setTimeout(function () {
      echo.remove();
    }, 900);
  }
}

function overflows(id) {
  return byId(id).scrollHeight > byId(id).clientHeight + 1;
}

// The whole screen throws the dice, but not for a finger that was down before the turn came.
function beginTouch(event) {
  const other = event.target.closest("button:not(#throw)");
  touch = you ? { ticket: you.ticket, throws: you.throw && !other, x: event.clientX, y: event.clientY } : null;
  if (touch) {
    touch.scrolls = Boolean(event.target.closest("#shelves")) && (overflows("middle") || overflows("things"));
  }
}

function throwDice() {
  if (touch && touch.throws && you && you.throw && touch.ticket === you.ticket) {
    touch.throws = false;
    answer(you.throw.move);
  }
}

document.addEventListener("pointerdown", beginTouch);
document.addEventListener("pointerup", throwDice);
document.addEventListener("pointermove", function (event) {
  if (touch && event.buttons && Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > FLICK_PIXELS) {
    // A finger that drags cards which don't all fit means to see the rest.
    touch.throws = touch.throws && !touch.scrolls;
    throwDice();
  }
});

document.addEventListener("click", function (event) {
  const element = event.target.closest("button");
  const began = touch;
  touch = null;
  if (!element) {
    return;
  }
  const data = element.dataset;
  const sameMoment = !began || !you || began.ticket === you.ticket;
  if (element.id === "throw" && you.throw && sameMoment) {
    answer(you.throw.move); // a keyboard or a screen reader clicks without a touch
  } else if (data.action === "move" && sameMoment) {
    answer(data.move);
  } else if (data.action === "cheer") {
    cheer(element);
  } else if (data.action === "claim" || data.action === "back") {
    line.send({ do: data.action, id: data.id });
    closeSheet();
  } else if (element.id === "sit" || element.id === "team" || element.id === "leave") {
    line.send({ do: element.id });
  } else if (element.id === "tip") {
    openSheet("tips-sheet");
  } else if (element.id === "open-seats") {
    openSheet("seats-sheet");
  } else if (element.classList.contains("close")) {
    closeSheet();
  } else if (element.id === "again") {
    line.open();
  }
});

document.addEventListener("keydown", function (event) {
  touch = null;
  if (event.key === "Escape") {
    closeSheet();
  }
});

document.addEventListener("visibilitychange", function () {
  if (!document.hidden && document.body.dataset.page === "bye" && parting === "elsewhere") {
    line.open();
  }
});

function sendCode() {
  code = byId("code-field").value;
  line.open();
}

byId("code-field").addEventListener("input", function () {
  if (byId("code-field").value.length === CODE_LENGTH) {
    sendCode();
  }
});

byId("code-form").addEventListener("submit", function (event) {
  event.preventDefault();
  sendCode();
});

// With every seat taken, the form's own button joins a team, and a second one only watches.
function join(inTeam) {
  const animal = document.querySelector("#animals :checked").value;
  line.send({ do: "join", name: byId("name-field").value, animal: animal, team: inTeam ? "yes" : "" });
}

byId("join-form").addEventListener("submit", function (event) {
  event.preventDefault();
  join(!byId("watch-button").hidden);
});

byId("watch-button").addEventListener("click", function () {
  join(false);
});

line.open();
