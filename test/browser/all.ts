// Every test of this folder in one page, which saves building and loading the product for each file.
// The runner's configuration adds the files. These hooks come first, as they are for all of them.
export * from "./support.ts";
