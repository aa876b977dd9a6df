/* Quoridor's own commands. */
#include <stdlib.h>

#include "cli/progress.h"
#include "commands/commands.h"
#include "puzzles/judgement.h"
#include "qtp/session.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/record_writer.h"
#include "quoridor/rules/rules.h"

/* Another move is called better when it gains at least this. */
#define NOTABLE_LOSS (SCORE_PER_STEP / 2)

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

static int qtp(const Arguments *arguments) {
    qtp_serve(stdin, stdout, level_of(arguments), seed_of(arguments));
    return EXIT_SUCCESS;
}

static const Command qtp_command = {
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
    const Transcript *written = read_game(arguments, arguments->operands[0]);

    for (record_seek(0); !record_is_at_end(); record_advance()) {
        progress_show("analysing move %u of %u", record_ply + 1, record.length);
        analyse_move(record_ply + 1U, record_next_move(), level);
    }
    puts(status_in_words(written));
    return EXIT_SUCCESS;
}

static const Command analyse_command = {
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

static const Option to_option = {"to", "NAME", "the notation to write (required); names as below"};

static int convert(const Arguments *arguments) {
    int to = option_choice(arguments, &to_option, pc_game.notations, ANY_NOTATION);

    if (to == ANY_NOTATION) {
        usage_error(arguments, "--to is required");
    }
    write_record(stdout, read_game(arguments, arguments->operands[0]), (Notation)to);
    return EXIT_SUCCESS;
}

static const Command convert_command = {
    "convert",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a record in another notation.",
    .details = "The title, tags, comments and result are kept. The C64 reads modern notation.",
    .options = {&to_option, &from_option},
    .run = convert,
};

const char game_summary[] = "Quoridor, with the rules and the opponent of the Commodore 64 game.";
const Command *const game_commands[] = {
    &qtp_command,   &convert_command, &diagram_command, &analyse_command,
    &prove_command, &booklet_command, &plain_command,   NULL};
