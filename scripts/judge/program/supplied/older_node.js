// Takes away what came after the site's Node.js, and is most likely to be used. Each line of the
// table has a version, an object, and the names that this version gave it. The names of `require`
// are modules.

const Module = require("module");
const missingModules = [];

/** @type {(path: string) => object | undefined} */
function find(path) {
  const [first, ...keys] = path.split(".");
  return first === "require" ? require(keys[0]) : keys.reduce((object, key) => object?.[key], globalThis[first]);
}

const table = require("fs").readFileSync(`${__dirname}/newer_in_node.txt`, "utf8");
for (const [version, path, ...names] of table.trim().split(/\r?\n/).map((line) => line.split(" "))) {
  if (parseInt(version) <= parseInt("{version}")) continue;
  if (path === "require") missingModules.push(...names);
  else names.forEach((name) => delete find(path)?.[name]);
}

const usualRequire = Module.prototype.require;
Module.prototype.require = function (name) {
  if (!missingModules.includes(String(name).replace("node:", ""))) return usualRequire.call(this, name);
  const error = Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  throw error; // the site's Node.js does not have this module
};
