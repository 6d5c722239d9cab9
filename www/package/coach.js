import { consultant } from "./consultant.js";
import { startPackageWorker } from "./start-worker.js";

export const { solve, bestMove, review, close } = consultant(startPackageWorker);
