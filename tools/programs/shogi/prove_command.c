/* prove. What makes a problem wrong is a fault; what problemists tolerate is a note. */
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "record/plain_book.h"
#include "shogi/commands.h"
#include "shogi/dfpn/solve.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/futile.h"

/* A slower mate is only a note, so each check gets this part of the effort to show one. */
#define SLOWER_SHARE 2000

static uint64_t effort;
static BookEntry *entry;
static FILE *notes;

/* A move's text that outlives the next call of move_to_text. */
typedef struct {
    char text[MOVE_TEXT_SIZE];
} Name;

static Name name_of(Move move) {
    Name name;

    strcpy(name.text, move_to_text(move));
    return name;
}

static Answer search_after(Move move, uint64_t *effort_left) {
    uint8_t taken = make_move(move);

    dfpn_effort = *effort_left;
    Answer answer = dfpn_search(ANY_LENGTH);

    *effort_left = dfpn_effort;
    unmake_move(move, taken);
    return answer;
}

static Finding count_after(Move move, unsigned limit, uint64_t *effort_left) {
    uint8_t taken = make_move(move);

    dfpn_effort = *effort_left;
    Finding finding = mates_within(limit);

    *effort_left = dfpn_effort;
    unmake_move(move, taken);
    return finding;
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

/* The same piece dropped on the same line to the king, which problemists count as one move. */
static bool is_same_drop(Move move, Move other) {
    int king = position.enemy_king, to = MOVE_TO(move), other_to = MOVE_TO(other);

    return IS_HAND(MOVE_FROM(move)) && MOVE_FROM(move) == MOVE_FROM(other) &&
           sign(FILE_OF(to) - FILE_OF(king)) == sign(FILE_OF(other_to) - FILE_OF(king)) &&
           sign(RANK_OF(to) - RANK_OF(king)) == sign(RANK_OF(other_to) - RANK_OF(king));
}

/* Tries the other checks at one ply of the line, where the mate takes `left` more. */
static void try_rivals(const Line *line, unsigned ply, unsigned left, uint64_t *effort_left) {
    Move checks[MAX_MOVES];
    const Move *end = list_checks(checks);
    Move own = line->moves[ply];
    bool is_last = ply && ply + 1 == line->length;
    bool has_slower = false;

    for (const Move *rival = checks; rival < end && !*entry->fault.message; ++rival) {
        uint64_t share = effort / SLOWER_SHARE;

        if (*rival == own || is_same_drop(*rival, own)) {
            continue;
        }
        Finding finding = count_after(*rival, left - 1, effort_left);

        if (finding == DFPN_GAVE_UP) {
            entry_refuse(entry, "not proved: gave up on %s at move %u; raise --effort",
                         name_of(*rival).text, ply + 1);
        } else if (finding == DFPN_MATE && (is_last || (ply && (*rival ^ own) == PROMOTES))) {
            fprintf(notes, "; %s also mates at move %u", name_of(*rival).text, ply + 1);
        } else if (finding == DFPN_MATE) {
            entry_refuse(entry, "a second solution: both %s and %s mate at move %u",
                         name_of(own).text, name_of(*rival).text, ply + 1);
        } else if (!is_last && search_after(*rival, &share).finding == DFPN_MATE) {
            fprintf(notes, has_slower ? "" : "; slower mates at move %u:", ply + 1);
            fprintf(notes, " %s", name_of(*rival).text);
            has_slower = true;
        }
    }
}

/* Every check must keep the mate, and the last must give it. */
static void replay(const Line *line) {
    const Position start = position;
    uint64_t effort_left = effort;

    for (unsigned ply = 0; ply < line->length; make_move(line->moves[ply++])) {
        if (position.mover == GOTE) {
            continue;
        }
        Answer answer = search_after(line->moves[ply], &effort_left);

        if (answer.finding == DFPN_NO_MATE) {
            entry_refuse(entry, "move %u, %s, does not mate: %s escapes", ply + 1,
                         name_of(line->moves[ply]).text, name_of(answer.move).text);
        } else if (answer.finding != DFPN_MATE) {
            entry_refuse(entry, "not proved: gave up on move %u; raise --effort", ply + 1);
        }
    }
    if (position.mover == SENTE || !can_only_interpose()) {
        entry_refuse(entry, "the solution does not end in mate");
    } else if (hand_of(SENTE)) {
        fputs("; a piece is left in hand", notes);
    }
    position = start;
}

/* Some files play futile drops out. They are left off the line. */
static void settle_length(Line *line) {
    const char *stated = entry_tag(entry, "Length");
    unsigned long printed = stated ? strtoul(stated, NULL, 10) : line->length;
    unsigned written = line->length;

    dfpn_effort = effort;
    cut_futile_ending(line);
    if (printed != written && printed != line->length) {
        entry_refuse(entry, "the printed length is %s, but the solution has %u plies", stated,
                     written);
    } else if (line->length < written) {
        fprintf(notes, "; its last %u plies only play out futile interpositions",
                written - line->length);
    }
}

static void compare_lengths(const Line *line, const Solution *best) {
    if (!best->is_exact) {
        fputs("; the shortest mate was not established", notes);
    } else if (best->line.length < line->length) {
        entry_refuse(entry, "printed as mate in %u, but %s mates in %u", line->length,
                     name_of(best->line.moves[0]).text, best->line.length);
    } else if (best->line.length > line->length) {
        fprintf(notes, "; printed as mate in %u, and mate in %u against the longest defence",
                line->length, best->line.length);
    }
}

/* Leaves the line that it proved: the book's, or the solver's where the book has none. */
static void prove_entry(Line *line) {
    static Solution best;
    const char *goal = entry_tag(entry, "Goal");
    uint64_t effort_left = effort;

    if (goal && !entry_is_for_print(entry)) {
        entry_refuse(entry, "a %s, not a mate problem", goal);
    }
    if (goal || !entry_play(entry, AS_PUZZLE)) {
        return;
    }
    if (has_two_pawns_on_a_file()) {
        fputs("; it starts with two pawns on a file", notes);
    }
    search_afresh();
    solve(&best, effort, effort / POLISH_SHARE);
    if (best.finding != DFPN_MATE) {
        entry_refuse(entry, best.finding == DFPN_NO_MATE ? "no mate"
                                                         : "not proved: gave up; raise --effort");
        return;
    }
    *line = best.line;
    if (entry->move_count) {
        line->length = entry->move_count;
        memcpy(line->moves, entry->moves, line->length * sizeof(Move));
    }
    replay(line);
    settle_length(line);
    compare_lengths(line, &best);
    for (unsigned ply = 0; ply < line->length; make_move(line->moves[ply++])) {
        if (position.mover == SENTE) {
            try_rivals(line, ply, !ply && best.is_exact ? best.line.length : line->length - ply,
                       &effort_left);
        }
    }
}

static void report_entry(void) {
    static Line line;
    char *noted;
    size_t size;

    notes = open_memstream(&noted, &size);
    prove_entry(&line);
    fclose(notes);
    progress_clear();
    if (entry_is_for_print(entry)) {
        printf("puzzle %s: a brinkmate, not a mate problem\n", entry->number);
    } else if (*entry->fault.message) {
        printf("%s%s\n", entry->fault.message, noted);
    } else {
        printf("puzzle %s: proved: ", entry->number);
        write_moves(stdout, line.moves, line.length);
        printf("%s\n", noted);
    }
    fflush(stdout);
    free(noted);
}

static int prove(const Arguments *arguments) {
    const char *path = arguments->operands[0];

    effort = read_search_options(arguments);
    Book book = read_book(path);

    for (unsigned i = 0; i < book.count; ++i) {
        progress_show("proving puzzle %u of %u", i + 1, book.count);
        entry = &book.entries[i];
        report_entry();
    }
    warn_of_game_limits(&book);
    return sum_up_proofs(path, &book);
}

const Command prove_command = {
    "prove",
    "BOOK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Prove that each problem has one solution.",
    .details = "Replays each solution, and prints a line for it: the moves or what is wrong, then\n"
               "any notes. A second solution as short is wrong. Futile interpositions don't count.",
    .options = {&effort_option, &memory_option},
    .run = prove,
};
