// All the tests share one browser. ONLY=words runs those whose names hold the words.
import "./test_games.js";
import "./test_machine.js";
import "./test_records.js";
