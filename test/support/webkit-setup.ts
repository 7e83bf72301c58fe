import which from "which";

/** Whether this machine can run WebKitGTK. Debian's packages are webkit2gtk-driver and xvfb. */
export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every((command) =>
  which.sync(command, { nothrow: true }),
);
