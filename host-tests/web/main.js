// All the tests share one browser. ONLY=PATTERN runs those whose names match.
import "./test_games.js";
import "./test_machine.js";
import "./test_manual.js";
import "./test_modes.js";
import "./test_records.js";
import { runVisits } from "./visitor.js";

runVisits();
