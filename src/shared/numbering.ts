/** People count columns from 1, but the teaching board prints its own numbers, from 0. */
export function columnNumber(rulesName: string, column: number): number {
  return rulesName === "teaching" ? column : column + 1;
}
