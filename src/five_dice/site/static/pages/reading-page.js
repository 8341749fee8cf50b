/** The script of a page that is only read. */

import { startFrame } from "../ui/frame.js";

startFrame();
