/** The score pad, for several players with real dice. */

import { startPad } from "./pad-board.js";
import { startPython } from "../../python/runtime.js";

startPad("pad", startPython("pad"), Promise.resolve(""));
