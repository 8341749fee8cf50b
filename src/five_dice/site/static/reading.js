/** The pages that are only read: the help and the guide. */

import { linkToAdvisor } from "./nav.js";
import { keepOffline } from "./offline.js";

linkToAdvisor();
keepOffline();
