/** The most inputs that a recording may have. Whatever writes one stops there. */
export const MAX_INPUTS = 1_000_000;
