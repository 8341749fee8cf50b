/** The advisor: the pad with one seat and advice on. It never reads the game in progress. */

import { startPad } from "../pad/pad-board.js";
import { fetchBuiltIn } from "../../device/site-facts.js";
import { startCoach } from "../../python/coach.js";
import { startPython } from "../../python/runtime.js";

const fiveDice = fetchBuiltIn("five-dice").then(({ spec }) => JSON.stringify(spec));
startPad("advisor", startPython("pad"), fiveDice);
startCoach().started.catch(() => {}); // the first question reports a failure
