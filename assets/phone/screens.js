// Lays out what the server sends. Every word comes from there, and is only ever set as text.
"use strict";

function byId(id) {
  return document.getElementById(id);
}

function make(tag, className, text) {
  const element = document.createElement(tag);
  element.className = className || "";
  element.textContent = text === undefined ? "" : text;
  return element;
}

function picture(address, label) {
  const image = make("img");
  setSource(image, address);
  image.alt = label || "";
  image.draggable = false;
  return image;
}

// A button that phone.js acts on, by what is in its data.
function button(className, data, text) {
  const element = make("button", className, text);
  element.type = "button";
  Object.assign(element.dataset, data);
  return element;
}

function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

function setOrHide(id, text) {
  setText(id, text);
  byId(id).hidden = !text;
}

// Only what has changed is built again, so that a finger or a screen reader keeps its place.
function fill(id, items, build) {
  const box = byId(id);
  items.forEach(function (item, index) {
    const old = box.children[index];
    const source = JSON.stringify(item);
    if (old && old.source === source) {
      return;
    }
    const element = build(item);
    element.source = source;
    if (old) {
      box.replaceChild(element, old);
    } else {
      box.appendChild(element);
    }
  });
  while (box.children.length > items.length) {
    box.removeChild(box.lastChild);
  }
}

function personButton(person, action) {
  const element = button("key person colour-" + person.colour, { action: action, id: person.id, name: person.name });
  const words = make("span", "about");
  words.append(make("bdi", "name", person.label || person.name), make("small"));
  element.append(picture(person.face), words);
  return element;
}

function seatButton(person) {
  const element = personButton(person, "claim");
  if (person.note) {
    element.classList.add("held");
    element.querySelector("small").textContent = person.note;
  }
  return element;
}

function animalChoice(animal) {
  const label = make("label");
  const radio = make("input", "unseen");
  radio.type = "radio";
  radio.name = "animal";
  radio.value = animal.animal;
  label.append(radio, picture(animal.face, animal.name));
  return label;
}

function showJoin(screen) {
  byId("listed").hidden = screen.seats.length === 0;
  fill("names", screen.seats, seatButton);
  fill("animals", screen.animals, animalChoice);
  setText("invitation", screen.invitation);
  setText("join-button", screen.join);
  setOrHide("watch-button", screen.watch);
  setOrHide("join-occasion", screen.occasion);
  if (!document.querySelector("#animals :checked")) {
    const animal = screen.unused[Math.floor(Math.random() * screen.unused.length)];
    document.querySelector("#animals [value=" + animal + "]").checked = true;
  }
}

function showAsk(screen) {
  byId("ask-figure").hidden = !screen.figure;
  if (screen.figure) {
    setSource(byId("ask-figure"), screen.figure);
  }
  setText("ask-headline", screen.headline);
  setText("ask-detail", screen.detail);
  fill("candidates", screen.people, seatButton);
  setOrHide("another", screen.another);
}

function moveButton(choice) {
  const element = button(choice.pictures ? "key primary" : "key", { action: "move", move: choice.move }, choice.label);
  (choice.pictures || []).forEach(function (address) {
    element.append(picture(address));
  });
  return element;
}

function pieceOf(piece) {
  if (!piece.move) {
    const still = make("span", piece.dim ? "piece dim" : "piece");
    still.append(picture(piece.picture, piece.label));
    return still;
  }
  const element = button("piece", { action: "move", move: piece.move });
  element.setAttribute("aria-label", piece.label);
  element.append(picture(piece.picture));
  if (piece.badge) {
    element.appendChild(picture(piece.badge)).className = "badge";
  }
  if (piece.caption) {
    piece.caption.split("\n").forEach(function (line) {
      element.append(make("bdi", "", line));
    });
  }
  return element;
}

function shelfOf(shelf) {
  const element = make("div", "shelf " + shelf.kind);
  const pieces = make("div", shelf.pieces.length > 8 ? "pieces many" : "pieces");
  pieces.append.apply(pieces, shelf.pieces.map(pieceOf));
  if (shelf.title) {
    element.append(make("h2", "", shelf.title));
  }
  element.append(pieces);
  return element;
}

function playerOf(player) {
  const element = make("li", player.lit ? "lit" : "");
  element.append(picture(player.face), make("bdi", "", player.name));
  if (player.count !== undefined) {
    element.append(make("b", "", player.count));
  }
  return element;
}

function cheerButton(cheer) {
  const element = button("cheer", { action: "cheer", cheer: cheer.cheer });
  element.append(picture(cheer.picture, cheer.label));
  return element;
}

function showTips(players, tip) {
  byId("tip").hidden = !tip;
  if (!tip) {
    return;
  }
  setText("tip", tip.label);
  byId("tip").disabled = !tip.open;
  const runners = players.map(function (player) {
    return { id: player.id, name: player.name, label: player.label, face: player.face, colour: player.colour };
  });
  fill("runners", runners, function (runner) {
    return personButton(runner, "back");
  });
  // Prizes change with every move, so they are written into the buttons that are there.
  players.forEach(function (player, seat) {
    const runner = byId("runners").children[seat];
    runner.querySelector("small").textContent = player.prize || "…";
    runner.setAttribute("aria-pressed", player.id === tip.id);
  });
}

function showPlay(table, you) {
  const classes = ["colour-" + you.colour, you.tone];
  if (you.throw) {
    classes.push("throwing");
    setSource(byId("throw-die"), you.throw.picture);
  }
  if (you.shelves.some(function (shelf) { return shelf.kind !== "chips"; })) {
    classes.push("busy");
  }
  if (you.inPlay) {
    classes.push("in-play");
  }
  document.body.className = classes.join(" ");
  setSource(byId("my-face"), you.face);
  setText("my-name", you.name);
  setText("game-title", table.title);
  setSource(byId("figure"), you.figure);
  setText("headline", you.headline);
  // The countdown is left out of what is spoken, or a screen reader would start again every second.
  setText("detail", you.countdown || you.detail);
  setText("news", table.news);
  setText("spoken", [you.headline, you.detail, you.prize, table.news].filter(Boolean).join("\n"));
  byId("throw").hidden = !you.throw;
  setOrHide("sit", you.offer);
  setOrHide("my-team", you.team);
  setOrHide("occasion", table.occasion);
  setOrHide("prize", you.prize);
  setOrHide("pot", table.pot);
  setOrHide("cause", table.cause);
  byId("money").hidden = !table.pot && !table.cause;
  setText("tips-title", table.backing);
  byId("open-seats").hidden = you.seats.length === 0;
  byId("leave").hidden = !you.mayLeave;
  byId("dock").hidden = !you.tip && table.cheers.length === 0;
  byId("sums").hidden = you.sums.length === 0;
  fill("sums", you.sums, function (line) {
    return make("li", "", line);
  });
  fill("shelves", you.shelves, shelfOf);
  fill("buttons", you.buttons, moveButton);
  const players = table.players.map(function (player) {
    return { name: player.label || player.name, face: player.face, count: player.count, lit: player.lit };
  });
  fill("players", players, playerOf);
  fill("cheers", table.cheers, cheerButton);
  Array.from(byId("cheers").children).forEach(function (cheer) {
    cheer.disabled = table.paused;
  });
  fill("free-seats", you.seats, seatButton);
  showTips(table.players, you.tip);
}
