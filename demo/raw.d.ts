/** A file's text. demo/teaching/build.ts provides it for the page, and Vite for the tests. */
declare module "*?raw" {
  const text: string;
  export default text;
}
