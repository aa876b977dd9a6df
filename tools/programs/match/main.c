/* corridor-match: plays two QTP programs against each other. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/progress.h"
#include "match/referee.h"
#include "match/results.h"

#define MAX_JOBS 64

static const Option out_option = {"out", "FOLDER", "where the records go (required)"};
static const Option games_option = {"games", "N", "how many, an even number (default 20)"};
static const Option jobs_option = {"jobs", "N", "games at a time (default 2)"};
static const Option seed_option = {"seed", "N", "decides the openings and {seed} (default 1)"};
static const Option opening_option = {"opening", "N", "plies of each opening, 0-8 (default 4)"};
static const Option max_plies_option = {"max-plies", "N", "a draw at this length (default 300)"};
static const Option timeout_option = {"timeout", "N", "seconds for one reply (default 600)"};

/* Each game is refereed in a process of its own, since the rules hold one position. */
static struct {
    volatile pid_t process;
    unsigned game;
} referees[MAX_JOBS];

static void stop_referees(void) {
    for (int i = 0; i < MAX_JOBS; ++i) {
        if (referees[i].process) {
            kill(referees[i].process, SIGTERM);
        }
    }
}

static void on_signal(int number) {
    stop_referees();
    signal(number, SIG_DFL);
    raise(number);
}

static void start_game(const Match *match, unsigned game, const Opening *opening) {
    int slot = 0;
    pid_t process;

    while (referees[slot].process) {
        ++slot;
    }
    fflush(stdout);
    process = fork();
    if (process < 0) {
        fail(EXIT_FAILURE, "cannot start a process: %s", strerror(errno));
    }
    if (process == 0) {
        memset(referees, 0, sizeof referees);
        referee_game(match, game, opening);
        exit(EXIT_SUCCESS);
    }
    referees[slot].game = game;
    referees[slot].process = process;
}

static void describe(char *line, size_t size, const Match *match, const Score *score) {
    Estimate estimate = score_estimate(score);

    snprintf(line, size, "%u/%u games: A +%u =%u -%u, %.1f%% (95%% interval %.1f-%.1f%%)",
             score_games(score), match->games, score->wins[0], score->draws, score->wins[1],
             100 * estimate.share, 100 * estimate.low, 100 * estimate.high);
}

/* A log gets a line a game; a terminal gets one line that changes. */
static void show_progress(const Match *match, const Score *score) {
    char line[128] = "playing the first games";

    if (score_games(score)) {
        describe(line, sizeof line, match, score);
    }
    progress_show("%s", line);
    if (!isatty(STDERR_FILENO)) {
        fprintf(stderr, "%s\n", line);
    }
}

static void finish_a_game(const Match *match, Score *score) {
    pid_t process = wait(NULL);

    for (int slot = 0; slot < MAX_JOBS; ++slot) {
        if (referees[slot].process == process) {
            referees[slot].process = 0;
            if (!results_count(match, referees[slot].game, score)) {
                fail(EXIT_FAILURE, "stopped: game %u could not be played", referees[slot].game);
            }
        }
    }
}

static Score play_match(const Match *match) {
    static Opening openings[MAX_GAMES / 2];
    static bool is_played[MAX_GAMES + 1];
    Score score = {0};
    unsigned running = 0;

    make_openings(openings, match->games / 2, match->opening_plies, match->seed);
    for (unsigned game = 1; game <= match->games; ++game) {
        is_played[game] = results_count(match, game, &score);
    }
    for (unsigned game = 1; score_games(&score) < match->games; --running) {
        for (; game <= match->games && running < match->jobs; ++game) {
            if (!is_played[game]) {
                start_game(match, game, &openings[(game - 1) / 2]);
                ++running;
            }
        }
        show_progress(match, &score);
        finish_a_game(match, &score);
    }
    progress_clear();
    return score;
}

static int run(const Arguments *arguments) {
    Match match = {
        .commands = {arguments->operands[0], arguments->operands[1]},
        .folder = option_text(arguments, &out_option),
        .games = option_number(arguments, &games_option, 2, MAX_GAMES, 20),
        .jobs = option_number(arguments, &jobs_option, 1, MAX_JOBS, 2),
        .seed = option_number(arguments, &seed_option, 0, UINT32_MAX, 1),
        .opening_plies = option_number(arguments, &opening_option, 0, MAX_OPENING_PLIES, 4),
        .max_plies = option_number(arguments, &max_plies_option, 1, RECORD_MAX_PLIES, 300),
        .timeout = option_number(arguments, &timeout_option, 1, 86400, 600),
    };
    char line[128];
    Score score;

    if (!match.folder) {
        usage_error(arguments, "--out is required");
    }
    if (match.games % 2) {
        usage_error(arguments, "--games must be even: each opening is played from both sides");
    }
    if (mkdir(match.folder, 0777) != 0 && errno != EEXIST) {
        fail(EXIT_FAILURE, "cannot make %s: %s", match.folder, strerror(errno));
    }
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
    atexit(stop_referees);
    score = play_match(&match);
    describe(line, sizeof line, &match, &score);
    printf("A: %s\nB: %s\n%s\n", match.commands[0], match.commands[1], line);
    if (score.forfeits) {
        printf("%u forfeited\n", score.forfeits);
    }
    return score.forfeits ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    static const Command command = {
        .operands = "'COMMAND A' 'COMMAND B'",
        .min_operands = 2,
        .max_operands = 2,
        .summary = "Play two QTP programs against each other and print A's score.",
        .details =
            "The shell starts each command afresh for every game, with {seed} replaced by a\n"
            "number from 1 to 65535. Each opening is played from both sides. A third\n"
            "repetition is a draw. An illegal move, a crash or a timeout loses the game, is\n"
            "reported, and makes the exit status 1. Run the same line again to carry on\n"
            "after a stop, or with more --games to extend the match.",
        .options = {&out_option, &games_option, &jobs_option, &seed_option, &opening_option,
                    &max_plies_option, &timeout_option},
        .run = run,
    };

    program_name = "corridor-match";
    return run_command(&command, argc, argv);
}
