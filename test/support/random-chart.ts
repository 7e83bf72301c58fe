// Machines of any shape, for drawing. They aren't games, and are never run.
import fc from "fast-check";

const WORDS = ["a", "go", "submit", "connectionLost", "USER_CLICKED_THE_BUTTON", "mouse.*"];

const stateShape = fc.record({
  parent: fc.nat(),
  type: fc.constantFrom(undefined, undefined, undefined, "parallel", "final", "history"),
  moves: fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.nat(), fc.boolean()), { maxLength: 3 }),
});

/** The config of a machine. Each state goes into the root, or into an earlier state that may have children. */
function configOf(shapes) {
  const root = { id: "root" };
  const parents = [root, root];
  shapes.forEach(({ parent, type, moves }, index) => {
    const outer = parents[parent % parents.length];
    const name = `s${index}`;
    const state = {
      id: name,
      type: type === "history" && !outer.states ? undefined : type,
      on: {},
    };
    outer.states = { ...outer.states, [name]: state };
    if (outer.type !== "parallel") outer.initial ??= name;
    if (state.type === "history" || state.type === "final") return;
    parents.push(state, root);
    for (const [event, target, isGuarded] of moves)
      state.on[event] = {
        target: `#s${target % shapes.length}`,
        guard: isGuarded ? "isReady" : undefined,
      };
  });
  return root;
}

/** An arbitrary config with this many states. */
export const chartConfigs = (minLength, maxLength) =>
  fc.array(stateShape, { minLength, maxLength, size: "max" }).map(configOf);
