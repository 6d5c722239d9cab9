import { make } from "../dom.js";

let fieldCount = 0;

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  fieldCount += 1;
  control.id = `field-${fieldCount}`;
  return make("div", { className: "field" }, make("label", { htmlFor: control.id }, label), control);
}

/**
 * A checkbox beside its label.
 * @param {string} label
 * @param {(checked: boolean) => unknown} changed
 */
export function toggle(label, changed) {
  const box = make("input", { type: "checkbox", onchange: () => changed(box.checked) });
  return { box, element: make("label", { className: "switch" }, box, label) };
}

/** @param {(Node | string)[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {string} text */
export const heading = (text) => make("h2", {}, text);

/** @param {string} text */
export const note = (text) => make("small", {}, text);

/**
 * A wide button with a second, quieter line.
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} action
 */
export const card = (title, detail, action) =>
  make("button", { type: "button", className: "card", onclick: action }, title, note(detail));
