/** A worker's script with everything inside. build/demo.ts makes it. */
declare module "*?worker" {
  const source: string;
  export default source;
}
