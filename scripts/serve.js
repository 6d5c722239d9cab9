import { serve } from "./server.js";

const port = process.env.PORT || "8080";
try {
  if (!/^\d+$/.test(port)) throw new Error("that is not a number");
  console.log(`Connect-n is at ${(await serve(process.argv[2], Number(port))).address}`);
} catch (error) {
  console.error(
    `Cannot serve on port ${port}: ${error instanceof Error ? error.message : error}. Set PORT to another.`,
  );
  process.exitCode = 1;
}
