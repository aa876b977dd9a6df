#include "quoridor/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "commands/commands.h"
#include "quoridor/engine/engine.h"
#include "quoridor/engine/work.h"
#include "quoridor/game/search_display.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/record_writer.h"
#include "quoridor/review_svg.h"
#include "quoridor/rules/rules.h"
#include "quoridor/study/best_moves.h"
#include "quoridor/study/review.h"

#define USUAL_COUNT    3
#define EXPECTED_PLIES 7
#define MOST_EFFORT    1000000

/* A search may underrate a move beside a better one, so more are scored than are printed. */
#define CANDIDATES 12

static const Option work_option = {"effort", "N",
                                   "search N times as long as the level does (default 1)"};
static const Option count_option = {"count", "N", "how many moves (default 3)"};
static const Option format_option = {"format", "NAME", "text (default), or svg for a graph"};

static uint32_t effort;

/* Lets the meter count only one slice of work in each `effort`. */
static bool slow_the_meter(void) {
    static uint32_t slices;

    if (work_slices && ++slices % effort) {
        --work_slices;
    }
    return false;
}

/* Returns the level. */
static uint8_t take_depth(const Arguments *arguments) {
    effort = option_number(arguments, &work_option, 1, MOST_EFFORT, 1);
    search_listener = slow_the_meter;
    return level_of(arguments);
}

static bool is_proved(uint8_t score) {
    return score >= SCORE_WON || score <= SCORE_LOST;
}

static void print_score(uint8_t score) {
    if (is_proved(score)) {
        printf("%5s", score >= SCORE_WON ? "won" : "lost");
    } else {
        printf("%+5.1f", (score - SCORE_EVEN) / (double)SCORE_PER_STEP);
    }
}

/* Adds the moves that the search passes over, each at its place. */
static uint8_t add_other_moves(uint8_t count, Move *moves, uint8_t *scores) {
    Move legal[MAX_LEGAL_MOVES];

    for (uint8_t all = list_legal_moves(legal), at = 0; at < all; ++at) {
        if (!memchr(moves, legal[at], count)) {
            count = (uint8_t)(count + best_moves_add(legal[at], count, moves, scores));
        }
    }
    return count;
}

static void print_expected_line(uint8_t level, Move first) {
    const Position before = position;
    const uint32_t asked = effort;

    effort = 1;
    make_move(first);
    for (uint8_t ply = 0; ply < EXPECTED_PLIES && winner() == NOBODY; ++ply) {
        Move move = engine_analyse(level, NO_MOVE);

        printf(" %s", move_to_text(move));
        make_move(move);
    }
    position = before;
    effort = asked;
}

static void print_lines(uint8_t level, uint8_t wanted) {
    Move moves[MAX_LEGAL_MOVES];
    uint8_t scores[MAX_LEGAL_MOVES];

    /* A proof ends the level's search early, and says nothing of the other moves. */
    engine_analyse(level, NO_MOVE);
    best_moves_depth = is_proved(engine_status.score) ? (uint8_t)(level + 2) : engine_status.depth;
    uint8_t count = find_best_moves(wanted > CANDIDATES ? wanted : CANDIDATES, moves, scores);

    if (count < wanted) {
        count = add_other_moves(count, moves, scores);
    }
    for (uint8_t at = 0; at < count && at < wanted; ++at) {
        printf("%-3s %3u%%", move_to_text(moves[at]), engine_chance(scores[at]));
        print_expected_line(level, moves[at]);
        putchar('\n');
    }
}

static int lines(const Arguments *arguments) {
    uint8_t level = take_depth(arguments);
    uint32_t wanted = option_number(arguments, &count_option, 1, UINT32_MAX, USUAL_COUNT);

    read_game(arguments, arguments->operands[0]);
    if (winner() != NOBODY) {
        fail(EXIT_FAILURE, "the game is over");
    }
    print_lines(level, (uint8_t)(wanted < MAX_LEGAL_MOVES ? wanted : MAX_LEGAL_MOVES));
    return EXIT_SUCCESS;
}

const Command lines_command = {
    "lines",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the best moves at the end of a record.",
    .details = "Each line has a move, its chance of winning, and the moves expected to follow.",
    .options = {&count_option, &level_option, &work_option, &from_option},
    .run = lines,
};

static void print_judgement(void) {
    uint8_t score = review_played_score(record_ply);
    uint8_t best_score = review_scores[record_ply];
    Move better = review_betters[record_ply];

    printf("%3u %-4s %-3s ", record_ply + 1U, player_names[position.mover],
           move_to_text(record_next_move()));
    print_score(score);
    if (better != NO_MOVE) {
        printf("  better: %-3s ", move_to_text(better));
        print_score(best_score);
        if (!is_proved(score) || !is_proved(best_score)) {
            printf("  %3u%% instead of %u%%", engine_chance(score), engine_chance(best_score));
        }
    } else if (!is_proved(score)) {
        printf("%*s%3u%%", (int)sizeof "  better: e3h +1.0" + 2, "", engine_chance(score));
    }
    putchar('\n');
}

static int analyse(const Arguments *arguments) {
    static const char *const formats[] = {"text", "svg", NULL};
    uint8_t level = take_depth(arguments);
    bool is_svg = option_choice(arguments, &format_option, formats, 0);
    const Transcript *written = read_game(arguments, arguments->operands[0]);

    for (review_begin(level); review_ply; review_step()) {
        if (review_ply <= record.length) {
            progress_show("analysing move %u of %u", review_ply, record.length);
        }
    }
    progress_clear();
    if (is_svg) {
        draw_review_svg(stdout);
        return EXIT_SUCCESS;
    }
    for (; !record_is_at_end(); record_advance()) {
        print_judgement();
    }
    if (!record.length) {
        print_lines(level, USUAL_COUNT);
    }
    puts(status_in_words(written));
    return EXIT_SUCCESS;
}

const Command analyse_command = {
    "analyse",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Score each move, and show any better one.",
    .details = "A score is the lead of the player who moved, in steps, or won or lost where the\n"
               "search sees the end. A move is called better when it gains half a step or more.\n"
               "The line ends with the chance of winning that the score stands for.\n"
               "For a position with no moves, it prints what lines does.",
    .options = {&level_option, &work_option, &format_option, &from_option},
    .run = analyse,
};
