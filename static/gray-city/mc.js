import "./mc/character-form.js";
import "./mc/dashboard.js";
import "./mc/recap.js";
import "./mc/shortcuts.js";
