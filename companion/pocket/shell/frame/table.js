// Gives the shell a table's screen as it changes.

import { pageAtRest, whenSettled } from "../../js/offline-copy.js";

whenSettled(async () => parent.pocket.keepScreen(location.href, await pageAtRest()));
