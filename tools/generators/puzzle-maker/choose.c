#include "puzzle-maker/choose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "puzzle-maker/themes.h"
#include "puzzles/line_text.h"
#include "quoridor/notation/position_text.h"
#include "shell/game.h"

#define CHAPTER_SIZE     6
#define SEARCH_ALLOWANCE 1000000

/* What a puzzle loses for each one in its chapter with as long a solution, or the same solver. */
#define SAME_LENGTH_COST 3
#define SAME_SIDE_COST   1

/* Boards whose walls differ at fewer squares look alike. */
#define FEWEST_DIFFERENCES 10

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
    unsigned differences = 0;

    for (unsigned square = 0; square < SQUARE_COUNT; ++square) {
        differences += one->start.closed[square] != other->start.closed[square];
    }
    return one->game == other->game || differences < FEWEST_DIFFERENCES ||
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

static void write_puzzle(unsigned number, const Theme *theme, const Find *find) {
    char text[POSITION_TEXT_SIZE];

    position = find->start;
    position_to_text(text);
    printf("\n[Puzzle \"%u\"]\n[Position \"%s\"]\n[Author \"Corridor\"]\n", number, text);
    fputs("[Hint \"", stdout);
    theme->print_hint(&find->traits);
    printf("\"]\n[Solution \"%s\"]\n", line_to_text(find->proof.line, find->proof.length));
}

void write_book(void) {
    for (unsigned count = 0; count < CHAPTER_SIZE; ++count) {
        for (unsigned theme = THEME_COUNT; theme--;) {
            choose_one(theme, count);
        }
    }
    puts("[Book \"Find the win\"]");
    for (unsigned theme = 0; theme < THEME_COUNT; ++theme) {
        printf("\n[Chapter \"%s\"]\n[Lesson \"%s\"]\n", themes[theme].title, themes[theme].lesson);
        for (unsigned place = 0; place < CHAPTER_SIZE; ++place) {
            write_puzzle(theme * CHAPTER_SIZE + place + 1, &themes[theme], chosen[theme][place]);
        }
    }
}
