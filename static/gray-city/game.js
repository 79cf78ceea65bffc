import "./sheet/assign.js";
import "./sheet/maker.js";
import "./sheet/nudges.js";
import "./sheet/toss.js";
import "./sheet/upload.js";
import "./mc.js";
import "./world.js";
