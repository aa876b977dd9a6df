/* Shogi's own commands: the list, and the options of every one that searches. */
#include "shogi/commands.h"

#include "shogi/dfpn/solve.h"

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
