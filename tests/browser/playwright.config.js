import { LAUNCH } from "./support.js";

export default {
  outputDir: "results",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  use: {
    launchOptions: LAUNCH,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
};
