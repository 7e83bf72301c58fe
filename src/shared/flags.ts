/** Whether a flag's attribute is on. "false", "null" and the like are off: templates write them. */
export function isFlagOn(text: string | null): boolean {
  return text !== null && !/^["'“”‘’\s]*(false|off|no|0|null|undefined)["'“”‘’\s]*$/i.test(text);
}
