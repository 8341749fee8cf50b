/** Making and finding elements. Text only ever goes in as text. */

import { whyMissing } from "../device/site-facts.js";

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A sentence with links or dice in it, as the children of an element.
 * @param {string} text Translated, with its slots still in it.
 * @param {Record<string, Node | string>} slots
 */
export function withNodes(text, slots) {
  return text.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? slots[part] : part));
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", () => act());
  return node;
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!node) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (node);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function findAll(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Unlike `disabled`, this lets a control keep the focus.
 * @param {Element} node
 * @param {boolean} enabled
 */
export function enable(node, enabled) {
  setAttribute(node, "aria-disabled", !enabled);
}

/**
 * Writing an unchanged value would still make the browser work out styles again.
 * @param {Element} node
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {Element} node */
export function isEnabled(node) {
  return node.getAttribute("aria-disabled") !== "true";
}

/**
 * @param {Element} node
 * @param {string | number} text
 */
export function setText(node, text) {
  const [only, wanted] = [node.childNodes.length === 1 && node.firstChild, String(text)];
  if (node.textContent === wanted) return;
  // Changing a text node is less work for the browser than replacing it.
  if (wanted && only instanceof Text) only.data = wanted;
  else node.textContent = wanted;
}

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Adds a style sheet, once.
 * @param {URL} address
 */
export function loadStyles({ href }) {
  const loading =
    styleSheets.get(href) ??
    new Promise((resolve, reject) => {
      const link = document.head.appendChild(element("link", { rel: "stylesheet", href }));
      link.onload = resolve;
      link.onerror = () => {
        link.remove();
        styleSheets.delete(href);
        reject(whyMissing());
      };
    });
  styleSheets.set(href, loading);
  return loading;
}

/** @param {unknown} error */
export function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.trim().split("\n").at(-1) ?? "";
}
