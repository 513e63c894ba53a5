// Takes away what came after the site's Node.js, and is most likely to be used.

/** @type {[version: number, owner: object, names: string[]][]} */
const NEWER = [
  [17, globalThis, ["structuredClone"]],
  [18, Array.prototype, ["findLast", "findLastIndex"]],
  [20, Array.prototype, ["toReversed", "toSorted", "toSpliced", "with"]],
  [21, Object, ["groupBy"]],
  [22, Set.prototype, ["union", "intersection", "difference", "isSubsetOf", "isDisjointFrom"]],
];
for (const [version, owner, names] of NEWER) {
  if (version > parseInt("{version}")) names.forEach((name) => delete owner[name]);
}
