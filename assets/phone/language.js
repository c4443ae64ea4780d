// The page arrives in one language. If the server turns to another, it sends each of the page's words anew.
"use strict";

const PAGE_LANGUAGE = document.documentElement.lang;
const WORDED_ATTRIBUTES = ["lang", "placeholder", "aria-label"];

// Found before anything has been added, so that a guest's name is never among them.
const pageWords = [];
document.querySelectorAll(":not(script):not(style)").forEach(function (element) {
  const attributes = WORDED_ATTRIBUTES.map(function (name) {
    return element.getAttributeNode(name);
  });
  attributes.concat(Array.from(element.childNodes)).forEach(function (node) {
    if (node && node.nodeValue) {
      pageWords.push({ node: node, original: node.nodeValue });
    }
  });
});

function translatePage(translations) {
  pageWords.forEach(function (each) {
    if (translations[each.original]) {
      each.node.nodeValue = translations[each.original];
    }
  });
}
