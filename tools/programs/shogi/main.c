#include "cli/program.h"
#include "commands/books.h"
#include "commands/rules.h"
#include "play/books.h"
#include "shogi/commands.h"
#include "shogi/record.h"

int main(int argc, char **argv) {
    static const Command *const commands[] = {&check_command,
                                              &moves_command,
                                              &perft_command,
                                              &solve_command,
                                              &import_command,
                                              &prove_command,
                                              &diagram_command,
                                              &booklet_command,
                                              &plain_command,
                                              &terminal_play_command,
                                              NULL};
    static const Program program = {
        "shogi",
        "Shogi mate problems: a trainer, a solver and a printer.\n"
        "A record is USI moves, after a line of SFEN or a Position tag if it has one.",
        commands};

    book_rules = &problem_rules;
    return run_program(&program, argc, argv);
}
