// The line to the game, which mends itself. Like the rest of the page, it keeps to what Safari 13 and Chrome 80 run.
"use strict";

// The server beats twice a second. A locked phone's socket can look open and be dead.
const SILENCE_MS = 1500;
const RETRY_MS = 300;
const MOST_HASTY_TRIES = 8;

// `hello` gives the first message of each connection. `hear` gets each message, and `onLost` each break.
function Line(hello, hear, onLost) {
  let socket = null;
  let heard = 0;
  let wanted = false;
  // A socket opened without knocking, which gives way if a knock is answered first.
  let hasty = false;
  let hastyTries = 0;

  function drop() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      socket = null;
    }
  }

  function isOpen() {
    return socket !== null && socket.readyState === WebSocket.OPEN;
  }

  function lose() {
    const wentSilent = socket.readyState !== WebSocket.CLOSED;
    drop();
    onLost();
    // The network may be back already, and a knock could be stuck behind connections as dead as the socket was.
    if (wentSilent && hastyTries < MOST_HASTY_TRIES) {
      connect();
      hasty = true;
      hastyTries += 1;
    }
  }

  function connect() {
    drop();
    hasty = false;
    socket = new WebSocket("ws://" + location.host + "/socket");
    heard = Date.now();
    socket.onopen = function () {
      heard = Date.now();
      socket.send(JSON.stringify(hello()));
    };
    socket.onmessage = function (event) {
      heard = Date.now();
      hastyTries = 0;
      hear(JSON.parse(event.data));
    };
    socket.onclose = lose;
  }

  // Browsers hold back a page's sockets for seconds once several have failed, so a plain request goes first.
  function knock() {
    const request = new XMLHttpRequest();
    request.open("GET", "alive?" + Date.now());
    request.timeout = SILENCE_MS;
    request.onload = function () {
      if (wanted && request.status === 204 && (!socket || (hasty && !isOpen()))) {
        connect();
      }
    };
    request.send();
  }

  function check() {
    if (!wanted || document.hidden) {
      return;
    }
    if (socket && Date.now() - heard > SILENCE_MS) {
      lose();
    }
    if (!isOpen()) {
      knock();
    }
  }

  setInterval(check, RETRY_MS);
  document.addEventListener("visibilitychange", check);
  window.addEventListener("pageshow", check);
  window.addEventListener("online", check);

  return {
    open: function () {
      wanted = true;
      connect();
    },
    close: function () {
      wanted = false;
      drop();
    },
    // False if it couldn't be sent. Nothing is kept for later, when it might mean something else.
    send: function (message) {
      if (!isOpen()) {
        return false;
      }
      socket.send(JSON.stringify(message));
      return true;
    },
  };
}
