/* solve. */
#include <stdlib.h>
#include <string.h>

#include "shell/core/record.h"
#include "shogi/commands.h"
#include "shogi/dfpn/solve.h"
#include "shogi/given_file.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/futile.h"
#include "shogi/turning.h"

/* Returns whether the board was turned. */
static bool solve_position(Solution *solution, const char *path, uint64_t effort) {
    bool is_turned = turn_for_attacker();
    Problem problem;

    give_defender_the_rest();
    /* GOTE is now to move only when in check, part of the way through a problem. */
    if (position.mover == SENTE && problem_fault()) {
        refuse(&problem, 0, "%s", problem_fault());
        fail_with(path, &problem);
    }
    search_afresh();
    solve(solution, effort, effort / POLISH_SHARE);
    return is_turned;
}

static void tell_of_futile_defences(unsigned plies, uint64_t effort) {
    static Solution strict;

    dfpn_effort = effort / POLISH_SHARE;
    Finding finding = dfpn_search(plies).finding;

    if (finding == DFPN_MATE || finding == DFPN_GAVE_UP) {
        return;
    }
    solve_strictly(&strict, effort / POLISH_SHARE, effort / POLISH_SHARE);
    if (strict.finding == DFPN_MATE && strict.is_exact) {
        printf("%u plies against every legal defence, futile interpositions too\n",
               strict.line.length);
    } else {
        puts("longer against every legal defence, futile interpositions too");
    }
}

/* Reads a Solution tag, if it is checks up to where the defender can only interpose. */
static bool read_own_line(Line *line, const char *text, bool is_turned) {
    const Position start = position;
    char word[MOVE_TEXT_SIZE];
    int used;

    for (line->length = 0; line->length < DFPN_MAX_PLIES && sscanf(text, "%5s%n", word, &used) == 1;
         text += used) {
        Move move = move_from_text(word);

        move = is_turned && move != NO_MOVE ? turned_move(move) : move;
        if (move == NO_MOVE || judge_problem_move(move) != MOVE_LEGAL) {
            break;
        }
        make_move(line->moves[line->length++] = move);
    }
    bool is_whole = !*text && position.mover == GOTE && can_only_interpose();

    position = start;
    return is_whole;
}

/* Each check keeps the mate. Sets whether our rule agrees that the last one gives it. */
static bool is_sound(const Line *line, bool *is_agreed) {
    const Position start = position;
    bool is_mate = true;

    for (unsigned ply = 0; is_mate && ply < line->length; ++ply) {
        make_move(line->moves[ply]);
        is_mate = position.mover == SENTE || dfpn_search(ANY_LENGTH).finding == DFPN_MATE;
    }
    *is_agreed = is_mate && mates_within(0) == DFPN_MATE;
    position = start;
    return is_mate;
}

/* A file's own solution stands if it is as long as ours, or shorter only by an interposition that
 * its composer thought futile. */
static void prefer_own_line(Solution *solution, const char *text, bool is_turned, uint64_t effort) {
    static Line own;
    bool is_agreed;

    dfpn_effort = effort;
    if (!read_own_line(&own, text, is_turned) || !is_sound(&own, &is_agreed)) {
        return;
    }
    if (own.length == solution->line.length ||
        (own.length < solution->line.length && !(is_agreed && solution->is_exact))) {
        solution->line = own;
    }
}

static int solve_file(const Arguments *arguments) {
    static Solution solution;
    uint64_t effort = read_search_options(arguments);
    const char *path = arguments->operands[0];
    Problem problem;

    const Transcript *written = read_given_position(arguments);

    if (!record.length && strcmp(record.start, START_SFEN) == 0) {
        fail_with(path, &(Problem){0, "it holds no problem"});
    }
    bool is_turned = solve_position(&solution, path, effort);

    /* A record that ends in mate is a problem with its solution. */
    if (solution.finding == DFPN_MATE && !solution.line.length && record.length) {
        rewind_record();
        is_turned = solve_position(&solution, path, effort);
    }
    if (solution.finding == DFPN_GAVE_UP) {
        refuse(&problem, 0, "gave up: no answer within the effort; raise --effort");
        fail_with(path, &problem);
    }
    if (solution.finding == DFPN_NO_MATE) {
        puts("no mate");
        return EXIT_SUCCESS;
    }
    prefer_own_line(&solution, transcript_value_or(written, "Solution", ""), is_turned, effort);
    for (unsigned ply = 0; is_turned && ply < solution.line.length; ++ply) {
        solution.line.moves[ply] = turned_move(solution.line.moves[ply]);
    }
    write_moves(stdout, solution.line.moves, solution.line.length);
    printf(solution.is_exact ? "\nmate in %u\n" : "\nmate is forced; best play may not take %u\n",
           solution.line.length);
    if (solution.is_exact) {
        tell_of_futile_defences(solution.line.length, effort);
    }
    return EXIT_SUCCESS;
}

const Command solve_command = {
    "solve",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Solve a mate problem.",
    .details = "FILE is a record, or any one problem that import reads. The defender holds the\n"
               "rest of the set. Line 1 is a mating line in USI, or \"no mate\". Line 2 is \"mate\n"
               "in N\" if that is the shortest mate against the longest defence, as it always is\n"
               "up to 7 plies. Futile interpositions don't count; line 3 says if they would add.",
    .options = {&effort_option, &memory_option},
    .run = solve_file,
};
