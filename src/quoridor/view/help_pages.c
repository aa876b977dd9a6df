#include "quoridor/view/help_pages.h"

/* clang-format off */
const HelpPage help_pages[] = {
    {"//e1 e9/5 5/1", SHOW_NOTHING, "",
     "The race\n\n"
     "Be the first to\n" "reach the far\n" "side.\n\n"
     "Red, the round\n" "pawn, runs for\n" "the circles.\n\n"
     "Blue, the\n" "pointed one,\n" "runs for the\n" "triangles.\n\n"
     "On your turn,\n" "move your pawn\n" "or place a\n" "wall."},
    {"/e4/e4 e8/5 5/1", SHOW_STEPS, "e5",
     "Steps\n\n"
     "A pawn steps\n" "one square:\n" "forward, back,\n" "or to a side.\n\n"
     "It never passes\n" "through a wall.\n\n"
     "The green lamps\n" "show where you\n" "may go."},
    {"//e4 e5/5 5/1", SHOW_STEPS, "e6",
     "Jumps\n\n"
     "Next to the\n" "other pawn, you\n" "may jump\n" "straight over\n" "it.\n\n"
     "Nothing is ever\n" "captured."},
    {"e5//e4 e5/5 5/1", SHOW_STEPS, "d5",
     "Diagonal jumps\n\n"
     "If a wall or\n" "the edge is\n" "behind that\n" "pawn, you may\n" "land beside it\n"
     "instead.\n\n"
     "A wall at its\n" "side shuts that\n" "way too."},
    {"d5f5/g6/e3 d7/5 5/1", SHOW_NOTHING, "b5h",
     "Walls\n\n"
     "You have ten\n" "walls, to make\n" "the other pawn\n" "go further.\n\n"
     "A wall is two\n" "squares long.\n" "It may not\n" "overlap or\n" "cross another,\n"
     "and it never\n" "moves.\n\n"
     "It blocks you\n" "as well!"},
    {"a5/d8d6/g3 b7/5 5/1", SHOW_NOTHING, "c5h",
     "Leave a way\n\n"
     "No wall may\n" "shut a pawn off\n" "from its goal.\n\n"
     "This one would.\n" "The cursor\n" "turns into grey\n" "crosses, and\n" "the trap is\n"
     "tinted."},
    {"//e2 e8/5 5/1", SHOW_NOTHING, "e3h",
     "Keyboard\n\n"
     "Cursor keys aim\n" "and Return\n" "plays.\n\n"
     "Space turns the\n" "cursor into a\n" "wall, turns the\n" "wall, and goes\n" "back to the\n"
     "pawn.\n\n"
     "Or type a move\n" "and Return:\n" "e3  a step\n" "e3h this wall\n" "e3v the same,\n"
     "    turned"},
    {"//e2 e8/5 5/1", SHOW_NOTHING, "e3v",
     "Joystick\n\n"
     "Use either port\n\n"
     "The stick aims\n" "and fire plays.\n\n"
     "Fire with left\n" "or right turns\n" "the cursor into\n" "a wall, turns\n" "it, and goes\n"
     "back.\n\n"
     "Hold fire down\n" "for the menu."},
    {"b4f5d5//b2 f7/5 5/1", SHOW_ROUTES, "",
     "Getting better\n\n"
     "Distance is the\n" "steps that a\n" "pawn has to go.\n\n"
     "W shows both\n" "shortest ways.\n\n"
     "T gives a hint.\n\n"
     "U takes a move\n" "back.\n\n"
     "After a game, J\n" "finds the move\n" "that lost it."}};
/* clang-format on */

const uint8_t help_page_count = sizeof help_pages / sizeof help_pages[0];
