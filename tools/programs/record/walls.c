#include "record/walls.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "shell/files/wall_words.h"
#include "shell/game.h"

bool game_has_walls(void) {
    const GameMove wall = game_parse_move("a1h");

    return wall < GAME_FIRST_NON_MOVE;
}

static bool is_wall_word(const char *at) {
    static const char *const words[] = {WALL_WORDS};

    for (size_t i = 0; i < sizeof words / sizeof *words; ++i) {
        const size_t length = strlen(words[i]);

        if (strncasecmp(at, words[i], length) == 0 &&
            (length >= SHORTEST_WALL_STEM || !isalnum((unsigned char)at[length]))) {
            return true;
        }
    }
    return false;
}

bool mentions_wall(const char *at, const char *end) {
    for (const char *start = at; at < end; ++at) {
        if ((at == start || !isalnum((unsigned char)at[-1])) && is_wall_word(at)) {
            return true;
        }
    }
    return false;
}

bool calls_it_wall(const char *at, const char *end) {
    return at < end && (size_t)(end - at) <= LONGEST_WALL_COMMENT && is_wall_word(at);
}

bool check_walls(Source source, const Transcript *written, const Ply *plies, unsigned count,
                 Problem *problem) {
    bool has_only_squares = true;

    for (unsigned i = 0; i < written->move_count; ++i) {
        has_only_squares &= strlen(written->moves[i].word.text) == strlen("e3");
    }
    for (unsigned i = 0; i < count; ++i) {
        const Ply *ply = &plies[i];
        const bool is_in_comment =
            ply->comment && calls_it_wall(ply->comment, strchr(ply->comment, '\0'));
        const bool is_beside =
            ply->clues.beside.start && (ply->clues.is_called_wall || has_only_squares);

        if (ply->is_square && (is_in_comment || is_beside)) {
            return refuse(problem, ply->line,
                          "move %u, %s: does \"%s\" make it a wall? "
                          "Write a wall with its direction, as in e3h; or else delete that",
                          i + 1, ply->word,
                          is_beside ? token_text(source, ply->clues.beside).text : ply->comment);
        }
    }
    return true;
}
