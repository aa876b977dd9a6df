/* Reading a record of Quoridor, and what check, moves and perft say of it. */
#include "commands/count_leaves.h"
#include "corridor/commands.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"

const Option from_option = {
    "from", "NAME",
    "the record's notation, where it cannot be told: modern,\n"
    "                      prefix, northwest, southwest, shorthand or corners"};

static GameRecord game;

const GameRecord *read_game(const Arguments *arguments, const char *path) {
    Notation from = (Notation)option_choice(arguments, &from_option, notation_names, NOTATION_ANY);
    Problem problem;

    position_reset();
    if (path && !game_record_read_file(&game, path, from, &problem)) {
        fail_with(path, &problem);
    }
    return &game;
}

static const Transcript *read_written(const Arguments *arguments, const char *path) {
    return &read_game(arguments, path)->written;
}

static const char *status(const Transcript *written) {
    (void)written;
    return game_record_status(&game);
}

static const char *position_text(void) {
    static char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    return text;
}

static const char *format(uint16_t move) {
    return move_to_text((Move)move);
}

static unsigned list_moves(uint16_t *moves) {
    Move legal[MAX_LEGAL_MOVES];
    uint8_t count = list_legal_moves(legal);

    for (uint8_t i = 0; i < count; ++i) {
        moves[i] = legal[i];
    }
    return count;
}

const Referee referee = {read_written, status,       position_text,  format,
                         list_moves,   count_leaves, .max_depth = 20};
