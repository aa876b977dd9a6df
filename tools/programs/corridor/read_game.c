#include "corridor/commands.h"

const Option from_option = {
    "from", "NAME",
    "the record's notation, where it cannot be told: modern,\n"
    "                      prefix, northwest, southwest, shorthand or corners"};

const GameRecord *read_game(const Arguments *arguments, const char *path) {
    static GameRecord game;
    Notation from = (Notation)option_choice(arguments, &from_option, notation_names, NOTATION_ANY);
    Problem problem;

    if (!game_record_read_file(&game, path, from, &problem)) {
        fail_with(path, &problem);
    }
    return &game;
}
