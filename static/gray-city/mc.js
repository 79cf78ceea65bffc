// The dashboard's scripts, which a player's phone is spared.

import "./mc/character-form.js";
import "./mc/dashboard.js";
import "./picked.js";
import "./mc/shortcuts.js";
