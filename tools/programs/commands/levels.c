/* The list of the computer's levels. */
#include <ctype.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "shell/core/ladder.h"
#include "shell/ladder/page.h"

#ifndef GAME_IS_PUZZLES_ONLY

static int list_levels(const Arguments *arguments) {
    (void)arguments;
    for (uint8_t rung = 1; rung <= game_level_count; ++rung) {
        uint8_t level = LADDER_LEVEL(rung);
        char word[sizeof "beginner"];

        snprintf(word, sizeof word, "%u", level);
        if (level > LADDER_NUMBERED) {
            snprintf(word, sizeof word, "%s", level_name(level));
            word[0] = (char)tolower((unsigned char)word[0]);
        }
#ifdef GAME_HAS_FACES
        printf("%-8s %-9s %-6s %s\n", word, level_name(level), game_opponent_names[level - 1],
               page_habits[level - 1]);
#else
        printf("%-8s %s\n", word, level_name(level));
#endif
    }
    return EXIT_SUCCESS;
}

const Command levels_command = {
    "levels",
    "",
    .summary = "List the computer's levels, weakest first.",
    .details = "Each line starts with the word that --level takes.",
    .run = list_levels,
};

#endif
