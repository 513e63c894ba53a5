// What the other scripts share. page.rs joins them all into one.

/** @type {(id: string) => HTMLElement} */
const byId = (id) => document.getElementById(id);

/** The numbers from 0 to `length` - 1. @type {(length: number) => number[]} */
const upTo = (length) => [...Array(length).keys()];

/** @type {(mask: number, bit: number) => boolean} */
const hasBit = (mask, bit) => Boolean((mask >> bit) & 1);

/** Scrolls `box` just enough to show `item`. `scrollIntoView` would move the page too. @type {(box: Element, item: Element) => void} */
function reveal(box, item) {
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  box.scrollTop += Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
}
