/* Makes the puzzle book from the engine's own games (docs/puzzles.md). The slow steps have commands
 * of their own, so that chapters can be chosen again without them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/progress.h"
#include "puzzle-maker/choose.h"
#include "puzzle-maker/collect.h"
#include "puzzle-maker/middle_games.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"

static void collect(const Arguments *arguments, void (*collect_from)(uint32_t game)) {
    uint32_t first = parse_number(arguments, "FIRST", arguments->operands[1], 0, UINT16_MAX);
    uint32_t last = parse_number(arguments, "LAST", arguments->operands[2], 0, UINT16_MAX);

    for (uint32_t game = first; game <= last; ++game) {
        progress_show("game %u of %u", game, last);
        collect_from(game);
    }
    progress_clear();
}

static void choose(void) {
    char line[2 * POSITION_TEXT_SIZE];

    for (unsigned number = 1; fgets(line, sizeof line, stdin); ++number) {
        char *text;
        uint32_t game = (uint32_t)strtoul(line, &text, 10);
        const char *reason;

        text[strcspn(text, "\r\n")] = '\0';
        position_reset();
        reason = position_from_text(text);
        if (reason || winner() != NOBODY) {
            fail(EXIT_BAD_INPUT, "line %u: %s", number, reason ? reason : "the game is over");
        }
        progress_show("position %u", number);
        if (is_middle_game()) {
            consider_middle_game(game);
        } else {
            consider_position(game);
        }
    }
    progress_clear();
    puts("[Book \"Find the win\"]");
    write_proved_chapters();
    write_judged_chapters();
}

static int run(const Arguments *arguments) {
    char **words = arguments->operands;

    if (strcmp(words[0], "choose") == 0 && !words[1]) {
        choose();
    } else if (strcmp(words[0], "collect") == 0 && words[1] && words[2]) {
        collect(arguments, collect_from_game);
    } else if (strcmp(words[0], "middle") == 0 && words[1] && words[2]) {
        collect(arguments, collect_middle_games);
    } else {
        usage_error(arguments, "say collect FIRST LAST, middle FIRST LAST, or choose");
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    static const Command command = {
        NULL,
        "collect FIRST LAST | middle FIRST LAST | choose",
        .min_operands = 1,
        .max_operands = 3,
        .summary = "Make a book of puzzles from the engine's own games.",
        .details = "collect plays the games of those numbers and prints the endings that have one\n"
                   "winning move. middle prints the middle games in which one move stands out.\n"
                   "choose reads both from standard input and prints the book.",
        .run = run,
    };

    program_name = "puzzle-maker";
    return run_command(&command, argc, argv);
}
