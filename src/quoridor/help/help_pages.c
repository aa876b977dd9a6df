#include "quoridor/help/help_pages.h"

#include "shell/core/pointing.h"

/* clang-format off */
const HelpPage help_pages[] = {
    {"//e1 e9/5 5/1", SHOW_NOTHING, "",
     "The race\n\n"
     "Be the first\n" "to reach the\n" "far side.\n\n"
     "Red, the round\n" "pawn, runs for\n" "the circles.\n\n"
     "Blue, pointed,\n" "runs for the\n" "triangles.\n\n"
     "On each turn,\n" "move your pawn\n" "or put a wall."},
    {"/e4/e4 e8/5 5/1", SHOW_STEPS, "e5",
     "Steps\n\n"
     "A pawn steps\n" "one square:\n" "forward, back,\n" "or to a side.\n\n"
     "It never goes\n" "through walls.\n\n"
     "The green\n" "lamps show\n" "where you may\n" "go."},
    {"//e4 e5/5 5/1", SHOW_STEPS, "e6",
     "Jumps\n\n"
     "Next to the\n" "other pawn,\n" "you may jump\n" "straight over\n"
     "it.\n\n"
     "Nothing is\n" "ever captured."},
    {"e5//e4 e5/5 5/1", SHOW_STEPS, "d5",
     "Jumps aside\n\n"
     "If a wall or\n" "the edge is\n" "behind that\n" "pawn, you may\n"
     "land beside it\n" "instead.\n\n"
     "A wall at its\n" "side shuts\n" "that way too."},
    {"d5f5/g6/e3 d7/5 5/1", SHOW_NOTHING, "b5h",
     "Walls\n\n"
     "You have ten\n" "walls, to make\n" "the other pawn\n" "go further.\n\n"
     "A wall is two\n" "squares long.\n" "It may not\n" "overlap or\n"
     "cross another,\n" "and it never\n" "moves.\n\n"
     "It blocks you\n" "as well!"},
    {"a5/d8d6/g3 b7/5 5/1", SHOW_NOTHING, "c5h",
     "Leave a way\n\n"
     "No wall may\n" "shut a pawn\n" "off from its\n" "goal.\n\n"
     "This one would\n" "do so. The\n" "cursor turns\n" "into grey\n"
     "crosses, and\n" "the trap is\n" "tinted."},
    {"//e2 e8/5 5/1", SHOW_NOTHING, "e3h",
     BY_DEVICE(
     "Keyboard\n\n"
     "Cursor keys\n" "aim and Return\n" "plays.\n\n"
     "Space turns\n" "the cursor to\n" "a wall, turns\n" "that, and goes\n"
     "back.\n\n"
     "Or type a move\n" "and Return:\n" "e3  a step\n" "e3h this wall\n"
     "e3v upright",
     "Mouse\n\n"
     "Click a green\n" "lamp to step\n" "there, or drag\n" "your pawn.\n\n"
     "Point at a\n" "groove to see\n" "what a wall\n" "would do, and\n"
     "click to place\n" "it.",
     "Your pawn\n\n"
     "Drag your pawn\n" "to a green\n" "lamp.\n\n"
     "Or tap the\n" "lamp, and then\n" "the green\n" "button.\n\n"
     "A tap on the\n" "board only\n" "ever aims.")},
    {"//e2 e8/5 5/1", SHOW_NOTHING, "e3v",
     BY_DEVICE(
     "Joystick\n\n"
     "Use any port.\n\n"
     "The stick\n" "aims; fire\n" "plays.\n\n"
     "Fire with left\n" "or right turns\n" "the cursor to\n" "a wall, turns\n"
     "that, and goes\n" "back.\n\n"
     "Hold fire down\n" "for the menu.",
     "Keyboard\n\n"
     "Or type a move\n" "and Return,\n" "such as e3,\n" "e3h or e3v.\n\n"
     "Cursor keys\n" "aim, Space\n" "takes a wall\n" "and turns it,\n" "Return plays.",
     "Your walls\n\n"
     "Drag a wall\n" "from beside\n" "the board. It\n" "floats above\n"
     "your finger.\n\n"
     "Slide it until\n" "it is right.\n" "The green\n" "button places\n" "it.")},
    {"b4f5d5//b2 f7/5 5/1", SHOW_ROUTES, "",
     "Playing well\n\n"
     "Distance is\n" "the steps that\n" "a pawn has to\n" "go.\n\n"
     BY_POINTER(
     "W shows both\n" "shortest ways.\n\n"
     "T is a hint; U\n" "takes back.\n\n"
     "J reviews the\n" "game, and Z\n" "lets you try\n" "other moves.",
     "Routes shows\n" "the shortest\n" "ways.\n\n"
     "Review finds\n" "your mistakes.\n" "Analyse lets\n" "you try other\n" "moves.")}};
/* clang-format on */

const uint8_t help_page_count = sizeof help_pages / sizeof help_pages[0];
