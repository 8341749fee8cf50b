/** The guide is only read. */

import { startFrame } from "../../ui/frame.js";

startFrame();
