#include "commands/rules.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

const char *status_in_words(uint8_t mover, uint8_t outcome, const Transcript *written) {
    static char status[32];
    uint8_t result = outcome == OUTCOME_NONE ? written->result : outcome;
    const char *source = result == outcome ? "" : ", as recorded";
    const char *name;

    if (result == OUTCOME_DRAW) {
        snprintf(status, sizeof status, "drawn%s", source);
        return status;
    }
    name = game_side_names[result == OUTCOME_NONE ? mover : result];
    snprintf(status, sizeof status, "%c%s %s%s", name[1] ? tolower(name[0]) : name[0], name + 1,
             result == OUTCOME_NONE ? "to move" : "wins", source);
    return status;
}

static int check(const Arguments *arguments) {
    const Transcript *written = referee.read(arguments, arguments->operands[0]);

    for (unsigned i = 0; i < written->move_count; ++i) {
        printf("%s%s", i ? " " : "", referee.format(written->moves[i].move));
    }
    printf("\n%s\n", referee.status(written));
    puts(referee.position());
    return EXIT_SUCCESS;
}

const Command check_command = {
    "check",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check that a record is a legal game.",
    .details = "Prints three lines: the moves in our notation, the result, and the position.",
    .options = {&from_option},
    .run = check,
};

static int moves(const Arguments *arguments) {
    uint16_t legal[MOST_MOVES];

    referee.read(arguments, arguments->operands[0]);
    for (unsigned count = referee.list_moves(legal), i = 0; i < count; ++i) {
        printf("%s%s", i ? " " : "", referee.format(legal[i]));
    }
    putchar('\n');
    return EXIT_SUCCESS;
}

const Command moves_command = {
    "moves",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the legal moves at the end of a record.",
    .options = {&from_option},
    .run = moves,
};

static int perft(const Arguments *arguments) {
    uint32_t depth = parse_number(arguments, "DEPTH", arguments->operands[0], 0, referee.max_depth);

    referee.read(arguments, arguments->operands[1]);
    printf("%" PRIu64 "\n", depth ? referee.count_lines(depth) : 1);
    return EXIT_SUCCESS;
}

const Command perft_command = {
    "perft",
    "DEPTH [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Count the lines of play of DEPTH moves.",
    .details = "Counts from the end of the record, or from the start. A win ends a line; a\n"
               "repetition within the count does not.",
    .options = {&from_option},
    .run = perft,
};
