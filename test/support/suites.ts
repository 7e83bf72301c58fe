/** The name of a fixture's suite in every test runner, by which the report finds its results. */
export const suiteOf = ({ rules, name }) => `${rules} fixture: ${name}`;
