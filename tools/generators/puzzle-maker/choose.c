#include "puzzle-maker/choose.h"

#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "puzzle-maker/entry.h"
#include "puzzle-maker/themes.h"
#include "puzzles/line_text.h"
#include "shell/game.h"

#define SEARCH_ALLOWANCE 1000000

/* What a puzzle loses for each one in its chapter with as long a solution, or the same solver. */
#define SAME_LENGTH_COST 3
#define SAME_SIDE_COST   1

typedef struct {
    Position start;
    Proof proof;
    Traits traits;
    uint32_t game;
} Find;

static Find *finds;
static size_t find_count;

static const Find *chosen[THEME_COUNT][CHAPTER_SIZE];

void consider_position(uint32_t game) {
    Proof proof;

    search_allowance = SEARCH_ALLOWANCE;
    proof = prove_puzzle();
    if (proof.result == PROOF_SOUND &&
        strlen(line_to_text(proof.line, proof.length)) < GAME_POSITION_TEXT_SIZE) {
        finds = resize(finds, (find_count + 1) * sizeof *finds);
        finds[find_count++] = (Find){position, proof, traits_of(&proof), game};
    }
}

static bool is_like(const Find *one, const Find *other) {
    const Move *line = one->proof.line;
    const Move *other_line = other->proof.line;

    return one->game == other->game || boards_look_alike(&one->start, &other->start) ||
           (line[0] == other_line[0] && line[1] == other_line[1]) ||
           (line[0] == mirrored_move(other_line[0]) && line[1] == mirrored_move(other_line[1]));
}

/* 0 if it cannot be used. */
static int merit_in(unsigned theme, const Find *find) {
    int merit = themes[theme].merit(&find->traits);
    int sameness = 0;

    for (unsigned chapter = 0; merit && chapter < THEME_COUNT; ++chapter) {
        for (unsigned place = 0; place < CHAPTER_SIZE && chosen[chapter][place]; ++place) {
            const Find *kept = chosen[chapter][place];

            if (is_like(kept, find)) {
                return 0;
            }
            if (chapter == theme) {
                sameness += SAME_LENGTH_COST * (kept->traits.plies == find->traits.plies) +
                            SAME_SIDE_COST * (kept->start.mover == find->start.mover);
            }
        }
    }
    return merit > sameness ? merit - sameness : merit > 0;
}

/* A chapter is kept in order of length, which grades it. */
static void choose_one(unsigned theme, unsigned count) {
    const Find **chapter = chosen[theme];
    const Find *best = NULL;
    int best_merit = 0;

    for (size_t i = 0; i < find_count; ++i) {
        int merit = merit_in(theme, &finds[i]);

        if (merit > best_merit) {
            best = &finds[i];
            best_merit = merit;
        }
    }
    if (!best) {
        fail(EXIT_FAILURE, "only %u puzzles for \"%s\": collect from more games", count,
             themes[theme].title);
    }
    for (; count && chapter[count - 1]->traits.plies > best->traits.plies; --count) {
        chapter[count] = chapter[count - 1];
    }
    chapter[count] = best;
}

static void write_puzzle(const Theme *theme, const Find *find) {
    position = find->start;
    begin_entry();
    theme->print_hint(&find->traits);
    end_entry(find->proof.line, find->proof.length);
}

void write_proved_chapters(void) {
    for (unsigned count = 0; count < CHAPTER_SIZE; ++count) {
        for (unsigned theme = THEME_COUNT; theme--;) {
            choose_one(theme, count);
        }
    }
    for (unsigned theme = 0; theme < THEME_COUNT; ++theme) {
        write_chapter(themes[theme].title, themes[theme].lesson);
        for (unsigned place = 0; place < CHAPTER_SIZE; ++place) {
            write_puzzle(&themes[theme], chosen[theme][place]);
        }
    }
}
