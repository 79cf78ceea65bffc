import "./mc/dashboard.js";
import "./mc/recap.js";
import "./mc/shortcuts.js";
