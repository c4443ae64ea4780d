// What the guest does, and which page they are on.
"use strict";

const PAGES = ["start", "code", "bye", "join", "ask", "play"];
const CODE_LENGTH = 4;
// If a move has come to nothing by then, as when the server was restarted, it can be made again.
const ANSWER_MS = 6000;
const CHEER_MS = 340;
const FLICK_PIXELS = 30;
const REFUSAL_MS = 4000;
const LOST_MS = 15000;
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
let answered = "";
let screenLayout = "";
let cheered = -CHEER_MS;
let touch = null;
let sheet = null;
let parting = "";
let refusalTimer = 0;
let answerTimer = 0;

const aim = Aim();
const line = Line(
  function () {
    return {
      token: token || recall("token"),
      code: code.slice(0, 2 * CODE_LENGTH),
      languages: (navigator.languages || []).join(",").slice(0, LANGUAGES_LENGTH),
      written: PAGE_LANGUAGE,
      shown: document.documentElement.lang,
    };
  },
  hear,
  showSilence
);

function showSilence(milliseconds) {
  byId("lost").hidden = milliseconds < LOST_MS;
  byId("offline").hidden = !milliseconds || milliseconds >= LOST_MS || document.body.dataset.page === "start";
}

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

function hear(reply) {
  showSilence(0);
  if (reply.token) {
    token = reply.token;
    remember("token", token);
  }
  if (reply.translations) {
    translatePage(reply.translations);
  }
  if (reply.bye) {
    part(reply.bye, reply.words);
  } else if (reply.refused) {
    forgetAnswer();
    complain(reply.words);
  } else if (reply.screen) {
    show(reply.screen);
  }
}

function idsOf(people) {
  return people.map(function (person) {
    return person.id;
  });
}

function show(screen) {
  if (screen.page === "join") {
    showJoin(screen);
    // Each newcomer moves the form down, but nobody should lose a tap on it for that.
    screenLayout = "join";
    turnTo("join");
  } else if (screen.page === "ask") {
    showAsk(screen);
    screenLayout = screen.headline;
    turnTo("ask");
  } else {
    const now = screen.you;
    play(screen.table, now);
    screenLayout = JSON.stringify([now.ticket, now.offer, now.mayLeave, Boolean(now.tip)]);
  }
  noteLayout();
}

function noteLayout() {
  const listed = sheet === "seats-sheet" ? you.seats : [];
  aim.see(sheet ? sheet + idsOf(listed) : screenLayout);
  document.body.classList.toggle("sent", Boolean(you && you.ticket && you.ticket === answered));
  document.body.classList.toggle("scrolls", overflows("middle") || overflows("things"));
  fetchPictures();
}

window.addEventListener("resize", noteLayout);

function isUrged(guest) {
  return Boolean(guest && guest.tip && guest.tip.urged);
}

function play(table, now) {
  const turnHasCome = now.tone === "turn" && (!you || you.tone !== "turn");
  const finalHasCome = isUrged(now) && !isUrged(you);
  you = now;
  showPlay(table, now);
  turnTo("play");
  const tipsAreOver = sheet === "tips-sheet" && !(now.tip && now.tip.open);
  const seatsAreGone = sheet === "seats-sheet" && now.seats.length === 0;
  if (turnHasCome || tipsAreOver || seatsAreGone) {
    closeSheet();
  }
  if (finalHasCome && !sheet) {
    openSheet("tips-sheet");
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
  screenLayout = reason;
  if (reason === "code" || reason === "guesses") {
    code = "";
    byId("code-field").value = "";
    setText("code-problem", words);
    turnTo("code");
  } else {
    setText("bye-words", words || document.title);
    turnTo("bye");
  }
  noteLayout();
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

// A sheet is a step in the browser's history, so that Back closes it.
function openSheet(id) {
  sheet = id;
  history.pushState({ sheet: id }, "");
  byId(id).hidden = false;
  byId("play").hidden = true;
  byId(id).querySelector("h2").focus();
  noteLayout();
}

function hideSheet() {
  if (sheet) {
    byId(sheet).hidden = true;
    byId("play").hidden = false;
    byId(sheet === "tips-sheet" ? "tip" : "headline").focus();
    sheet = null;
    noteLayout();
  }
}

function closeSheet() {
  if (sheet) {
    hideSheet();
    history.back();
  }
}

window.addEventListener("popstate", hideSheet);

function answer(move) {
  if (you && you.ticket && you.ticket !== answered) {
    answered = you.ticket;
    line.send({ do: "move", ticket: answered, move: move });
    noteLayout();
    clearTimeout(answerTimer);
    answerTimer = setTimeout(forgetAnswer, ANSWER_MS);
  }
}

function forgetAnswer() {
  answered = "";
  noteLayout();
}

function cheer(element) {
  if (performance.now() - cheered > CHEER_MS) {
    line.mention({ do: "cheer", cheer: element.dataset.cheer });
    cheered = performance.now();
    const echo = picture(element.firstChild.dataset.address);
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

// All of the middle throws the dice. The edge of a cheer doesn't.
function kindOf(target) {
  const element = target.closest("button");
  if (target.closest("#cheers")) {
    return "cheer";
  }
  if (element && element.id !== "throw") {
    return element.classList.contains("piece") ? "card" : "button";
  }
  return you && you.throw && target.closest("#middle") ? "throw" : "";
}

function throwDice() {
  if (touch && touch.kind === "throw" && aim.holds(touch)) {
    answer(you.throw.move);
  }
}

document.addEventListener("pointerdown", function (event) {
  touch = aim.begin(event, kindOf(event.target));
  touch.scrolls = document.body.classList.contains("scrolls") && !event.target.closest("#throw");
});
document.addEventListener("pointerup", throwDice);
document.addEventListener("pointermove", function (event) {
  if (touch && event.buttons && Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > FLICK_PIXELS) {
    // A finger that drags cards which don't all fit means to see the rest.
    touch.isMeant = touch.isMeant && !touch.scrolls;
    throwDice();
  }
});

document.addEventListener("click", function (event) {
  const element = event.target.closest("button");
  // A keyboard or a screen reader clicks without a touch.
  const isMeant = !touch || !event.detail || aim.holds(touch);
  touch = null;
  if (!element || element.form || !isMeant) {
    return;
  }
  const data = element.dataset;
  if (element.id === "throw" && you.throw) {
    answer(you.throw.move);
  } else if (data.action === "move") {
    answer(data.move);
  } else if (data.action === "cheer") {
    cheer(element);
  } else if (data.action === "claim" || data.action === "back") {
    line.send({ do: data.action, id: data.id });
    closeSheet();
  } else if (["sit", "leave", "another", "cancel"].includes(element.id)) {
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

// The form's own button asks for whatever seat there is, and a second one only watches.
function join(wantsSeat) {
  const animal = document.querySelector("#animals :checked").value;
  line.send({ do: "join", name: byId("name-field").value, animal: animal, seat: wantsSeat ? "yes" : "" });
}

byId("join-form").addEventListener("submit", function (event) {
  event.preventDefault();
  join(true);
});

byId("watch-button").addEventListener("click", function () {
  join(false);
});

line.open();
fetchPictures();
