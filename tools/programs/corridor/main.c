#include "cli/program.h"
#include "commands/books.h"
#include "corridor/commands.h"
#include "play/books.h"

int main(int argc, char **argv) {
    static const Command *const commands[] = {&check_command,
                                              &moves_command,
                                              &perft_command,
                                              &best_command,
                                              &qtp_command,
                                              &convert_command,
                                              &diagram_command,
                                              &analyse_command,
                                              &prove_command,
                                              &booklet_command,
                                              &plain_command,
                                              &terminal_play_command,
                                              NULL};
    static const Program program = {
        "quoridor", "Quoridor, with the rules and the opponent of the Commodore 64 game.",
        commands};

    book_rules = &quoridor_rules;
    return run_program(&program, argc, argv);
}
