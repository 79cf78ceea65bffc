// The practice move uses the sheet's own controls, and sends no command.

import "./sheet/assign.js";
import "./sheet/toss.js";
import "./terms.js";
