// For tests that install the package outside the checkout.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { inRoot } from "../../build/paths.ts";
import { exec } from "./consumer.ts";

/** The paths of all the files in a folder, from that folder on. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

export const manifestIn = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export const npmInstall = (project, ...specifiers) =>
  exec(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specifiers);

/** Makes a new project, and installs packages in it. */
export async function install(project, ...specifiers) {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  await npmInstall(project, ...specifiers);
}

/** Copies the checkout, with what the build wrote, into a new folder. */
export function copyCheckout(folder) {
  const isCopied = (file) => !["node_modules", ".git"].includes(basename(file));
  cpSync(inRoot(), folder, { recursive: true, filter: isCopied });
}

/** Lends a copy of the checkout all of its packages. */
export const lendPackages = (copy) =>
  symlinkSync(inRoot("node_modules"), join(copy, "node_modules"), "junction");

/**
 * Packs what the build wrote, and returns the tarball's path. It is packed in a copy, because
 * npm 10 builds again whatever it is told, and other tests are reading dist/.
 */
export async function pack(folder) {
  copyCheckout(folder);
  lendPackages(folder);
  await exec(folder, "npm", "pack", "--ignore-scripts");
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  return join(folder, tarball);
}
