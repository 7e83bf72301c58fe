import { executeServerCommand } from "@web/test-runner-commands";
import { expect } from "chai";

it("the test server listens on loopback only", async () => {
  expect(await executeServerCommand("server-address")).to.be.oneOf(["127.0.0.1", "::1"]);
});
