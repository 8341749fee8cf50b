/** The pages that are only read: the help and the guide. */

import { linkToAdvisor } from "../ui/nav.js";
import { keepOffline } from "../device/offline.js";

linkToAdvisor();
keepOffline();
