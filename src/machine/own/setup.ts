// XState refuses some configs while it makes their machine, before `checkMachine` can look at it.
// So the `chartSetup` that the package exports finds those faults, and throws them with their places.
import { type ChartSetup, chartSetup as ourSetup } from "../chart-setup.ts";
import type { Context } from "../context.ts";
import { configFaults } from "./check.ts";
import { MachineError } from "./faults.ts";

/** A chart of one's own may keep values of its own in the context, of any type. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type OwnSetup = ChartSetup<Context & Readonly<Record<string, any>>>;

function reportingFaults(setup: OwnSetup): OwnSetup {
  const extend = (names: never): unknown => reportingFaults(setup.extend(names) as never);

  function createMachine(config: never): unknown {
    try {
      return setup.createMachine(config);
    } catch (error) {
      const faults = configFaults(config);
      const asThrown = [{ path: [], message: (error as Error).message }];
      throw new MachineError(faults.length > 0 ? faults : asThrown, config, error);
    }
  }

  return { ...setup, extend, createMachine } as OwnSetup;
}

/** The guards and actions that a chart can name. `chartSetup.extend()` adds names of your own. */
export const chartSetup: OwnSetup = reportingFaults(ourSetup as OwnSetup);
