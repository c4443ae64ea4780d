// A browser allows a page six connections. On a poor line pictures would take them all, so they come a few at a time.
"use strict";

const MOST_PICTURES_COMING = 3;
const PICTURE_MS = 7000;
const PICTURE_RETRY_MS = 1000;

// By address, the page's own copy.
const picturesHere = new Map();
const picturesComing = new Set();

// One that has yet to come is asked for by the next `fetchPictures`.
function setSource(image, address) {
  image.dataset.address = address;
  if (picturesHere.has(address) && image.src !== picturesHere.get(address)) {
    image.src = picturesHere.get(address);
  }
}

function fetchPictures() {
  const missing = Array.from(document.images).filter(function (image) {
    return image.dataset.address && image.src !== picturesHere.get(image.dataset.address);
  });
  const showing = missing.filter(function (image) {
    return image.getClientRects().length;
  });
  showing.concat(missing).forEach(function (image) {
    const address = image.dataset.address;
    setSource(image, address);
    if (!picturesHere.has(address) && !picturesComing.has(address) && picturesComing.size < MOST_PICTURES_COMING) {
      fetchPicture(address);
    }
  });
}

// An image's own request can't be given up, and one that is lost would keep its connection for good.
function fetchPicture(address) {
  const request = new XMLHttpRequest();

  function finish() {
    picturesComing.delete(address);
    fetchPictures();
  }

  request.open("GET", address);
  request.responseType = "blob";
  request.timeout = PICTURE_MS;
  request.onloadend = function () {
    if (request.status === 200) {
      picturesHere.set(address, URL.createObjectURL(request.response));
      finish();
    } else {
      setTimeout(finish, PICTURE_RETRY_MS);
    }
  };
  picturesComing.add(address);
  request.send();
}
