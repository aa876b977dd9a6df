#include "record/numbering.h"

#include <stdlib.h>

#include "shell/game.h"

/* One way to number a game. */
typedef struct {
    unsigned period;    /* plies to a number */
    unsigned offset;    /* plies of the first round that come before the record */
    unsigned long step; /* from one number to the next */
} Scheme;

/* The plies that agree with it, up to the first that does not. Only rounds may go without their
 * numbers, and at the end no more of them than did before. */
static unsigned count_agreeing(Scheme scheme, const Ply *plies, unsigned count) {
    unsigned long last_number = 0;
    unsigned last_turn = 0, widest_gap = 0, numbered = 0, end = count;

    for (unsigned ply = 0; ply < count; ++ply) {
        const Token written = plies[ply].clues.number;
        const unsigned turn = (ply + scheme.offset) / scheme.period;
        const bool starts_turn = (ply + scheme.offset) % scheme.period == 0;

        if (!written.start) {
            if (numbered && scheme.period == 1) {
                return ply;
            }
            end = end == count && widest_gap && turn - last_turn >= widest_gap ? ply : end;
            continue;
        }
        const unsigned long number = strtoul(written.start, NULL, 10);
        const bool is_in_place = plies[ply].clues.has_dots ? (ply + scheme.offset) % GAME_SIDES != 0
                                                           : starts_turn || numbered == ply;
        /* A bare number may stand after its moves. */
        const bool is_next = numbered ? number == last_number + (turn - last_turn) * scheme.step
                                      : !ply || number + (written.kind == TOKEN_BARE_NUMBER) >
                                                    turn - scheme.offset / scheme.period;

        if (!is_in_place || !is_next) {
            return ply;
        }
        widest_gap = numbered && turn - last_turn > widest_gap ? turn - last_turn : widest_gap;
        last_number = number;
        last_turn = turn;
        end = count;
        ++numbered;
    }
    return end;
}

/* The second player's first move may start a round or end one. A Markdown list may be all "1.",
 * and a listing may count in tens. */
static unsigned most_agreeing(const Ply *plies, unsigned count) {
    const Token written = plies->clues.number;
    const unsigned long first = written.start ? strtoul(written.start, NULL, 10) : 0;
    const unsigned long steps[] = {1, first == 10 ? 10 : first != 1};
    unsigned most = 0;

    for (size_t i = 0; i < sizeof steps / sizeof *steps; ++i) {
        const Scheme schemes[] = {{GAME_SIDES, 0, steps[i]},
                                  {GAME_SIDES, plies->mover, steps[i]},
                                  {1, plies->mover, steps[i]}};

        for (size_t j = 0; j < sizeof schemes / sizeof *schemes; ++j) {
            const unsigned agreeing = count_agreeing(schemes[j], plies, count);

            most = agreeing > most ? agreeing : most;
        }
    }
    return most;
}

bool check_numbering(Source source, const Ply *plies, unsigned count, Problem *problem) {
    const unsigned agreeing = count ? most_agreeing(plies, count) : 0;
    const Ply *ply = &plies[agreeing];

    if (count && plies->clues.has_dots && !plies->mover) {
        return refuse(problem, plies->line,
                      "move 1, %s: the dots before it skip %s's move: add that, or a Position tag",
                      plies->word, game_side_names[0]);
    }
    if (agreeing == count) {
        return true;
    }
    if (!ply->clues.number.start) {
        return refuse(problem, ply->line,
                      "move %u, %s: it lacks a number: add one, or put a note in {braces}",
                      agreeing + 1, ply->word);
    }
    return refuse(problem, ply->line,
                  "move %u, %s: its number, %s, does not fit the moves before it: "
                  "number them in order, and put notes in {braces}",
                  agreeing + 1, ply->word, token_text(source, ply->clues.number).text);
}
