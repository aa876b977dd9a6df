/* Shogi's own commands: the list, solve, and the options of every one that searches. */
#include "shogi/commands.h"

#include <stdlib.h>

#include "shogi/dfpn/solve.h"
#include "shogi/record.h"
#include "shogi/rules/set_up.h"

#define THOUSAND 1000U

const Option effort_option = {"effort", "N",
                              "the most positions to search, in millions (default 10)"};
const Option memory_option = {"memory", "MB", "the size of the search's table (default 256)"};

static uint32_t table_megabytes;

uint64_t read_search_options(const Arguments *arguments) {
    table_megabytes = option_number(arguments, &memory_option, 1, 32768, 256);
    return (uint64_t)option_number(arguments, &effort_option, 1, THOUSAND * THOUSAND, 10) *
           THOUSAND * THOUSAND;
}

void search_afresh(void) {
    table_reset(table_megabytes * 1024);
}

static int solve_file(const Arguments *arguments) {
    static Solution solution;
    uint64_t effort = read_search_options(arguments);
    const char *path = arguments->operands[0];
    Problem problem;

    read_record_or_kif(arguments);
    bool is_turned = turn_for_attacker();

    give_defender_the_rest();
    /* GOTE is now to move only when in check, part of the way through a problem. */
    if (position.mover == SENTE && problem_fault()) {
        refuse(&problem, 0, "%s", problem_fault());
        fail_with(path, &problem);
    }
    search_afresh();
    solve(&solution, effort, effort / POLISH_SHARE);
    if (solution.finding == DFPN_GAVE_UP) {
        refuse(&problem, 0, "gave up: no answer within the effort; raise --effort");
        fail_with(path, &problem);
    }
    if (solution.finding == DFPN_NO_MATE) {
        puts("no mate");
        return EXIT_SUCCESS;
    }
    for (unsigned ply = 0; is_turned && ply < solution.line.length; ++ply) {
        solution.line.moves[ply] = turned_move(solution.line.moves[ply]);
    }
    write_moves(stdout, solution.line.moves, solution.line.length);
    printf(solution.is_exact ? "\nmate in %u\n" : "\nmate is forced; best play may not take %u\n",
           solution.line.length);
    return EXIT_SUCCESS;
}

static const Command solve_command = {
    "solve",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Solve a mate problem.",
    .details =
        "FILE is a line of SFEN, a record or a KIF file. The defender holds the rest of the\n"
        "set. Line 1 is a mating line in USI, or \"no mate\". Line 2 is \"mate in N\" if that\n"
        "is the shortest mate against the longest defence, as it always is up to 7 plies.",
    .options = {&effort_option, &memory_option},
    .run = solve_file,
};

const char game_summary[] =
    "Shogi mate problems: a trainer, a solver and a printer.\n"
    "A record is USI moves, after a line of SFEN or a Position tag if it has one.";
const Command *const game_commands[] = {&solve_command,
                                        &import_command,
                                        &prove_command,
                                        &diagram_command,
                                        &booklet_command,
                                        &plain_command,
                                        NULL};
