/* The options that every game has, and the record that --from is about. */
#include "commands/commands.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "shell/core/ladder.h"

static char notations[160] =
    "the record's notation, where it cannot be told:\n                     ";
static char levels[sizeof "1-255"];
static char level_names[96];

const Option from_option = {"from", "NAME", notations};
const Option level_option = {"level", levels, level_names};
const Option seed_option = {"seed", "N", "varies the play; the low 16 bits count (default 1)"};

void describe_options(void) {
    for (const char *const *name = pc_game.notations; *name; ++name) {
        size_t used = strlen(notations);

        snprintf(notations + used, sizeof notations - used, " %s%s", *name, name[1] ? "," : "");
    }
#ifndef GAME_IS_PUZZLES_ONLY
    snprintf(levels, sizeof levels, "1-%u", LADDER_NUMBERED);
    snprintf(level_names, sizeof level_names, "1 %s to %u %s (default %u), or a name from 'levels'",
             level_name(1), LADDER_NUMBERED, level_name(LADDER_NUMBERED), LADDER_NUMBERED);
#endif
}

#ifndef GAME_IS_PUZZLES_ONLY
uint8_t level_of(const Arguments *arguments) {
    const char *text = option_text(arguments, &level_option);

    for (uint8_t level = 1; text && level <= game_level_count; ++level) {
        if (strcasecmp(text, level_name(level)) == 0) {
            return level;
        }
    }
    if (text && isalpha((unsigned char)*text)) {
        fail(EXIT_BAD_USAGE, "--level must be from 1 to %u or a name, not '%s' (see '%s%s levels')",
             LADDER_NUMBERED, text, program_name, game_words);
    }
    return (uint8_t)option_number(arguments, &level_option, 1, LADDER_NUMBERED, LADDER_NUMBERED);
}
#endif

uint16_t seed_of(const Arguments *arguments) {
    return (uint16_t)option_number(arguments, &seed_option, 0, UINT32_MAX, 1);
}

static int notation_of(const Arguments *arguments) {
    return option_choice(arguments, &from_option, pc_game.notations, ANY_NOTATION);
}

const Transcript *read_game_in(const Arguments *arguments, const char *path, Text *text) {
    static Transcript written;
    Problem problem;

    if (!read_record(&written, text, notation_of(arguments), AS_GAME, &problem)) {
        fail_with(path, &problem);
    }
    text_free(text);
    return &written;
}

const Transcript *read_game(const Arguments *arguments, const char *path) {
    Problem problem;
    Text text;

    notation_of(arguments); /* bad usage is told before standard input is waited for */
    if (!(path ? text_read_file(&text, path, &problem) : text_decode(&text, "", 0, &problem))) {
        fail_with(path ? path : "", &problem);
    }
    return read_game_in(arguments, path, &text);
}
