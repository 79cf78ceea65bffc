import "./moves.js";
import "./peek.js";
import "./replay.js";
import "./setup.js";
