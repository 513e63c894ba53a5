// Takes away what came after Baekjoon's Node.js 16, and is most likely to be used.

for (const name of ["findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"]) {
  delete Array.prototype[name];
}
for (const name of ["union", "intersection", "difference", "isSubsetOf", "isDisjointFrom"]) {
  delete Set.prototype[name];
}
delete Object.groupBy;
delete globalThis.structuredClone;
