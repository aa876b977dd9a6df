#include "puzzle-maker/middle_games.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/report.h"
#include "puzzle-maker/collect.h"
#include "puzzle-maker/entry.h"
#include "puzzle-maker/traits.h"
#include "puzzle-maker/wall_words.h"
#include "puzzles/judgement.h"
#include "quoridor/engine/engine.h"

#define FEWEST_WALLS_IN_HAND 3
#define FEWEST_WALLS_PLACED  5

#define BEGINNER     1
#define GAME_LEVEL   2
#define SCREEN_LEVEL 2
#define KEY_LEVEL    4
#define CHECK_LEVEL  6

#define SCREEN_LEAD (2 * SCORE_PER_STEP)
#define LEAST_LEAD  (5 * SCORE_PER_STEP / 2)
#define LINE_PLIES  5

/* Both the key and its rival are played out this often, at these levels in turn. */
#define TRIALS            4
#define FIRST_TRIAL_LEVEL 4
#define TRIAL_LEVELS      2

typedef struct {
    Position start;
    uint32_t game;
    Move key;
    int lead;
    bool is_quiet; /* the key adds no step to the opponent's route */
} Find;

static const char *const chapters[2][2] = {
    {"Turning point",
     "Middle games, with too many walls in hand for a proof. Deep search judges one wall far ahead "
     "of every other move. Find it."},
    {"Quiet strength",
     "Here the best move costs the opponent no step at all: it guards, prepares or waits. These "
     "too are judged by deep search, not proved."},
};

static Find *finds;
static size_t find_count;

bool is_middle_game(void) {
    return position.walls_left[RED] >= FEWEST_WALLS_IN_HAND &&
           position.walls_left[BLUE] >= FEWEST_WALLS_IN_HAND &&
           walls_on_board() >= FEWEST_WALLS_PLACED;
}

/* Two cheap tests, the first of which most positions fail within a few moves. Returns the move that
 * passes both, or NO_MOVE. */
static Move outstanding_move(void) {
    Move moves[MAX_LEGAL_MOVES];
    Move key = engine_analyse(KEY_LEVEL, NO_MOVE);
    int bar = engine_status.score - SCREEN_LEAD;
    Move rival = key;
    uint8_t rival_score = 0;

    if (engine_status.score < SCORE_EVEN || engine_analyse(BEGINNER, NO_MOVE) == key) {
        return NO_MOVE;
    }
    survey_begin();
    for (unsigned count = survey_moves(moves), i = 0; i < count; ++i) {
        uint8_t score = moves[i] == key ? 0 : score_at_level(SCREEN_LEVEL, moves[i]);

        if (score > bar) {
            return NO_MOVE;
        }
        if (score > rival_score) {
            rival = moves[i];
            rival_score = score;
        }
    }
    bar = score_at_level(CHECK_LEVEL, key);
    return bar >= SCORE_EVEN && bar - score_at_level(CHECK_LEVEL, rival) >= LEAST_LEAD ? key
                                                                                       : NO_MOVE;
}

static unsigned trials_won(Move first) {
    Position start = position;
    unsigned wins = 0;

    for (uint32_t trial = 0; trial < TRIALS; ++trial) {
        make_move(first);
        play_on((uint8_t)(FIRST_TRIAL_LEVEL + trial % TRIAL_LEVELS), trial, NULL);
        wins += winner() == start.mover;
        position = start;
    }
    return wins;
}

static bool holds_up(Move key) {
    Judgement judgement = judge_key(key);

    return judgement.lead >= LEAST_LEAD && judgement.score >= SCORE_EVEN &&
           trials_won(key) >= TRIALS - 1 && trials_won(judgement.rival) <= 1;
}

static void examine_position(uint32_t game) {
    static uint32_t last_find = UINT32_MAX;
    Move key;

    if (game != last_find && is_middle_game() && (key = outstanding_move()) != NO_MOVE &&
        holds_up(key)) {
        last_find = game;
        print_find(game);
        fflush(stdout);
    }
}

void collect_middle_games(uint32_t game) {
    position_reset();
    play_on(GAME_LEVEL, game, examine_position);
}

void consider_middle_game(uint32_t game) {
    Move key = engine_analyse(LEVEL_COUNT, NO_MOVE);
    int lead = judge_key(key).lead;

    survey_begin();
    finds = resize(finds, (find_count + 1) * sizeof *finds);
    finds[find_count++] = (Find){position, game, key, lead, !effect_of(key).delay};
}

static int clearest_first(const void *one, const void *other) {
    const Find *first = one;
    const Find *second = other;

    return first->lead != second->lead ? second->lead - first->lead
                                       : (int)first->game - (int)second->game;
}

static void write_puzzle(const Find *find) {
    Move line[LINE_PLIES] = {find->key};
    unsigned length = 1;

    position = find->start;
    begin_entry();
    if (IS_WALL(find->key)) {
        fputs("Try ", stdout);
        print_wall_words(find->key);
    } else {
        fputs("Keep your walls, and move your pawn", stdout);
    }
    for (make_move(find->key); length < LINE_PLIES && winner() == NOBODY; ++length) {
        line[length] = engine_analyse(LEVEL_COUNT, NO_MOVE);
        make_move(line[length]);
    }
    printf("\"]\n[Judged \"by level %d", LEVEL_COUNT);
    end_entry(line, length);
}

void write_judged_chapters(void) {
    const Find *chosen[2 * CHAPTER_SIZE];
    unsigned count = 0;

    qsort(finds, find_count, sizeof *finds, clearest_first);
    for (unsigned chapter = 0; chapter < 2; ++chapter) {
        unsigned end = count + CHAPTER_SIZE;

        write_chapter(chapters[chapter][0], chapters[chapter][1]);
        for (const Find *find = finds; count < end && find < finds + find_count; ++find) {
            bool is_wanted = find->is_quiet == chapter;

            for (unsigned i = 0; is_wanted && i < count; ++i) {
                is_wanted = chosen[i]->game != find->game && chosen[i]->key != find->key &&
                            !boards_look_alike(&chosen[i]->start, &find->start);
            }
            if (is_wanted) {
                chosen[count++] = find;
                write_puzzle(find);
            }
        }
        if (count < end) {
            fail(EXIT_FAILURE, "too few puzzles for \"%s\": collect from more games",
                 chapters[chapter][0]);
        }
    }
}
