/* best, qtp and analyse. */
#include <stdlib.h>

#include "cli/progress.h"
#include "commands/options.h"
#include "corridor/commands.h"
#include "puzzles/judgement.h"
#include "qtp/session.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"

/* Another move is called better when it gains at least this. */
#define NOTABLE_LOSS (SCORE_PER_STEP / 2)

static const Option level_option = {"level", "1-7", "1 Beginner to 7 Legend (default 7)"};

static uint8_t level_of(const Arguments *arguments) {
    return (uint8_t)option_number(arguments, &level_option, 1, LEVEL_COUNT, LEVEL_COUNT);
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

static int best(const Arguments *arguments) {
    uint8_t level = level_of(arguments);
    uint16_t seed = seed_of(arguments);
    const char *path = arguments->operands[0];
    PlayedGame played = game_record_played(read_game(arguments, path));
    Move move = engine_choose(&played, level, seed);

    if (move == NO_MOVE) {
        fail_with(path, &(Problem){0, "no move to make: the game is over"});
    }
    puts(move_to_text(move));
    return EXIT_SUCCESS;
}

const Command best_command = {
    "best",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the computer's move at the end of a record.",
    .details = "The same game, level and seed give the same move here and on the C64.",
    .options = {&level_option, &seed_option, &from_option},
    .run = best,
};

static int qtp(const Arguments *arguments) {
    qtp_serve(stdin, stdout, level_of(arguments), seed_of(arguments));
    return EXIT_SUCCESS;
}

const Command qtp_command = {
    "qtp",
    "",
    .summary = "Speak the Quoridor Text Protocol.",
    .details = "Reads commands from standard input; list_commands names them. Black starts on e9\n"
               "and moves first.",
    .options = {&level_option, &seed_option},
    .run = qtp,
};

static bool is_clearly_better(uint8_t score, uint8_t than) {
    return score >= than + NOTABLE_LOSS && than < SCORE_WON && score > SCORE_LOST;
}

/* Each move is searched alone, so that the scores of any two rest on the same effort. */
static void analyse_move(unsigned number, Move played, uint8_t level) {
    Move choice = engine_analyse(level, NO_MOVE);
    uint8_t score = score_at_level(level, played);
    uint8_t best_score = choice == played ? score : score_at_level(level, choice);

    progress_clear();
    printf("%3u %-4s %-3s ", number, player_names[position.mover], move_to_text(played));
    print_score(score);
    if (is_clearly_better(best_score, score)) {
        printf("  better: %-3s ", move_to_text(choice));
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
    uint8_t level = level_of(arguments);
    const GameRecord *game = read_game(arguments, arguments->operands[0]);

    position = game->start;
    for (unsigned i = 0; i < game->count; ++i) {
        progress_show("analysing move %u of %u", i + 1, game->count);
        analyse_move(i + 1, game->moves[i], level);
        make_move(game->moves[i]);
    }
    puts(game_record_status(game));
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
               "The line ends with the chance of winning that the score stands for.",
    .options = {&level_option, &from_option},
    .run = analyse,
};
