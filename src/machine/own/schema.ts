import * as v from "valibot";
import type { GameMachine } from "../game-time.ts";
import { logicOf } from "./logic.ts";

export const machineSchema: v.GenericSchema<unknown, GameMachine> = v.custom<GameMachine>(
  (given) => !!logicOf(given),
);
