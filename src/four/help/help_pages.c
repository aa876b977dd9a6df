#include "quoridor/help/help_pages.h"
#include "shell/core/pointing.h"

/* clang-format off */
const HelpPage help_pages[] = {
    {"//e1 a5 e9 i5/5 5 5 5/1", SHOW_NOTHING, "",
     "The race\n\n"
     "Be the first\n" "to reach the\n" "far side: the\n" "edge with your\n" "own colour and\n"
     "shape.\n\n"
     "A corner is in\n" "two goals.\n\n"
     "Play goes\n" "clockwise. On\n" "each turn,\n" "step one\n" "square or put\n" "a wall."},
    {"//e4 d4 e5 h5/5 5 5 5/1", SHOW_STEPS, "e6",
     "Jumps\n\n"
     "Next to a\n" "pawn, you may\n" "jump straight\n" "over it.\n\n"
     "The green\n" "lamps show\n" "where you may\n" "go.\n\n"
     "Nothing is\n" "ever captured."},
    {"//e4 e5 e6 h5/5 5 5 5/1", SHOW_STEPS, "d5",
     "Never two\n\n"
     "You may not\n" "jump over two\n" "pawns.\n\n"
     "If another\n" "pawn is behind\n" "the first, you\n" "may land on an\n"
     "empty square\n" "beside the\n" "first instead."},
    {"e5/c3/e4 d4 e5 h7/4 4 5 5/1", SHOW_STEPS, "f5",
     "Diagonal jumps\n\n"
     "The same goes\n" "if a wall or\n" "the edge is\n" "behind that\n" "pawn.\n\n"
     "A wall at its\n" "side shuts\n" "that way too."},
    {"a4c4a6c6//e3 c5 e7 h5/4 4 4 4/1", SHOW_NOTHING, "d5v",
     "Walls\n\n"
     "You have five\n" "walls. One may\n" "not overlap or\n" "cross another.\n\n"
     "Each pawn must\n" "keep a way to\n" "its goal.\n\n"
     "This would\n" "shut Green in,\n" "so the trap is\n" "tinted green."},
    {"d3/d4d6e4e6/e4 e5 e6 h5/0 5 5 5/1", SHOW_STEPS, "",
     "Stuck\n\n"
     "If your pawn\n" "cannot move,\n" "as Red's\n" "cannot here,\n" "you must put\n"
     "a wall.\n\n"
     "With no wall\n" "either, you\n" "pass. You may\n" "never pass\n" "otherwise."},
    {"//e2 b5 e8 h5/5 5 5 5/1", SHOW_NOTHING, "e3h",
     "Controls\n\n"
     BY_DEVICE(
     "Anyone may use\n" "the keys or\n" "either stick.\n\n"
     "Aim, then fire\n" "or Return.\n\n"
     "Space, or fire\n" "with left or\n" "right, picks a\n" "wall and turns\n" "it.\n\n"
     "Or type e3 or\n" "e3h.",
     "Click a green\n" "lamp to step\n" "there, or drag\n" "your pawn.\n\n"
     "Point at a\n" "groove to see\n" "what a wall\n" "would do, and\n"
     "click to place\n" "it.",
     "Drag your pawn\n" "to a green\n" "lamp.\n\n"
     "Drag a wall\n" "from beside\n" "the board, and\n" "slide it until\n"
     "it is right.\n" "The green\n" "button places\n" "it.")},
    {"c4e7/f5/c3 d6 f8 h4/4 4 4 5/1", SHOW_ROUTES, "",
     "Getting better\n\n"
     "A wall costs\n" "you a turn, so\n" "let others\n" "stop the one\n" "who leads,\n"
     "unless you are\n" "the last who\n" "can.\n\n"
     BY_POINTER(
     "W shows all\n" "the shortest\n" "ways.\n\n"
     "T is a hint; U\n" "takes back.",
     "Routes shows\n" "all the\n" "shortest ways.")}};
/* clang-format on */

const uint8_t help_page_count = sizeof help_pages / sizeof help_pages[0];
