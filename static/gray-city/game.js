import "./mc.js";
import "./world.js";
