// The tests in Chromium share one browser. ONLY=PATTERN runs those whose names match.
import "./test_fingers.js";
import "./test_friends.js";
import "./test_games.js";
import "./test_machine.js";
import "./test_manual.js";
import "./test_modes.js";
import "./test_records.js";
import "./test_screens.js";
import "./test_storage.js";
import { runVisits } from "./visitor.js";

runVisits();
await import("./test_firefox.js");
