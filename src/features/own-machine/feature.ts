// A machine of one's own: the `machine` property.
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import { Driver } from "../../machine/driver.ts";
import { machineSchema } from "../../machine/game-time.ts";
import { parseOrThrow } from "../../shared/validation.ts";

function attach(core: Core): Hooks {
  return {
    createDriver(recording, options) {
      const { machine } = core.config;
      return machine ? new Driver(recording, { ...options, machine }) : undefined;
    },
  };
}

export const ownMachine: Feature = {
  readMachine: (given) => parseOrThrow(machineSchema, given, "machine"),
  attach,
};
